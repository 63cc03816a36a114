#pragma once

#include "core/circle/world/boot.h"

namespace wj::circle {

/// Where things are, and how doors stand, in one playtest. It keeps only what players have changed, so the
/// rest follows every edit. A thing is known by the reset that loads it.
class Stage
{
public:
    /// A room, a thing, or a player's hands.
    struct Holder
    {
        RecordId record = RecordId::None;
        QString player;
        bool operator==(const Holder &) const = default;
    };

    explicit Stage(const World &world) : m_world(world) {}

    const World &world() const { return m_world; }
    /// Newest first, as the game lists them.
    QList<RecordAddress> contents(const Holder &holder) const;
    QList<RecordAddress> contents(RecordAddress holder) const
    {
        return contents(Holder{m_world.idOf(holder)});
    }
    /// The mobile or object that a thing is a copy of.
    Record prototype(RecordAddress thing) const { return recordAt(m_world, bootOf(m_world)[thing].thing); }
    /// -1 unless it is still worn.
    int slotOf(RecordAddress thing) const;
    void move(RecordAddress thing, const Holder &to);

    int door(RecordAddress room, int direction) const;
    /// On both sides.
    void setDoor(RecordAddress room, int direction, int state);
    int lid(RecordAddress container) const;
    void setLid(RecordAddress container, int state) { m_lids.insert(m_world.idOf(container), state); }

private:
    const World &m_world;
    QList<std::pair<RecordId, Holder>> m_moves; ///< oldest first
    QHash<std::pair<RecordId, int>, int> m_doors;
    QHash<RecordId, int> m_lids;
};

} // namespace wj::circle
