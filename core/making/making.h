#pragma once

#include "core/world/game.h"

/// Making things by what they are, and putting them where they work. See README.md.
namespace wj::making {

/// What a key can open: a container, or the door that lies one way from a room.
struct Lock
{
    RecordAddress record;
    std::optional<Direction> way;
};

/// What only a game knows. A default refuses, or finds nothing.
class Rules
{
public:
    virtual ~Rules() = default;

    /// Puts a thing that is nowhere yet on, in or beside `near`, or else in `room`.
    virtual Result<Edit> settle(const World &world, RecordAddress thing, RecordAddress near,
                                RecordAddress room) const = 0;
    virtual Result<Edit> equip(const World &world, RecordAddress item, RecordAddress mobile) const = 0;
    /// A container's own, or else those of the room that `near` is in.
    virtual QList<Lock> locksNear(const World & /*world*/, RecordAddress /*near*/) const { return {}; }
    virtual Result<Edit> lock(const World &world, const Lock &lock, RecordAddress key) const;
    virtual bool hasLevels() const { return false; }
    virtual Result<Edit> rollForLevel(const World &world, RecordAddress mobile) const;
};

/// Those that the game has, such as `weapon` and `locked-chest`.
QStringList recipesOf(const Game &game);
/// Whether a recipe gives this name, until the user types another.
bool isStandIn(const Game &game, const QString &name);

struct Order
{
    QString recipe;
    RecordAddress near;           ///< what is selected. With no room around it, the zone's first serves.
    std::optional<Direction> way; ///< of the door that a key is for
    QString name;                 ///< in place of the recipe's
};
/// With all that it needs to work in the game, such as a guard's gear or a chest's key.
Result<Created> make(const World &world, const Order &order);

/// Has a mobile wield, wear or hold an item, in place of what is in the way, or else carry it. One that lies
/// in the mobile's room is picked up, and any other is copied.
Result<Edit> equip(const World &world, RecordAddress item, RecordAddress mobile);
/// Gives a mobile the numbers that the game's own editor would for its level.
Result<Edit> rollForLevel(const World &world, RecordAddress mobile);

/// A thing that is being dragged. Where one record lies in several places, `from` says which is meant.
struct Dragged
{
    RecordId thing = RecordId::None;
    RecordId from = RecordId::None;
};
/// Puts them in a room, a mobile or a container. Where the game loads copies, only a reset moves.
Result<Edit> drop(const World &world, const QList<Dragged> &things, RecordAddress holder);

} // namespace wj::making
