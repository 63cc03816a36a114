#pragma once

#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {

/// A room, a thing or a player. A thing is named by the records that lead to it from its first room, so each
/// placement is its own copy, and the name outlasts edits.
struct Object
{
    QList<RecordId> path;
    QString player;

    static Object room(RecordId id) { return {{id}}; }
    static Object body(const QString &name) { return {{}, name}; }
    bool isPlayer() const { return path.isEmpty(); }
    bool operator==(const Object &) const = default;
    friend size_t qHash(const Object &object, size_t seed = 0)
    {
        return qHashMulti(seed, object.path, object.player);
    }
};

/// Where everything is. It keeps only how play differs from the documents, and reads the rest from them each
/// time, so an edit shows at once and no file is touched.
class Stage
{
public:
    /// `world` must outlive the stage.
    explicit Stage(const World &world) : m_world(world) {}

    const World &world() const { return m_world; }
    /// Not valid once the record, or its placement, is gone.
    RecordAddress recordOf(const Object &object) const;
    bool has(const Object &object, QStringView field) const;
    /// With what it inherits.
    QString value(const Object &object, QStringView field) const;
    QString name(const Object &object) const { return value(object, u"Name").trimmed(); }
    /// With `the` for `a`, `an` or `some`.
    QString theName(const Object &object) const;
    std::optional<QString> veto(const Object &object, QStringView command) const;

    QList<Object> contents(const Object &holder) const;
    bool isCarried(const Object &thing) const;
    void move(const Object &thing, const Object &holder);
    /// Everything that it was given goes back where it began.
    void empty(const Object &holder);

    /// The doors on a room's exits, and those that lead into it. Such a door blocks the opposite direction,
    /// whether that leads back, elsewhere or nowhere.
    QList<std::pair<Direction, Object>> doors(const Object &room) const;
    bool isOpen(const Object &door) const;
    void setOpen(const Object &door, bool isOpen) { m_doors.insert(door, isOpen); }
    /// The room or thing whose barrier stops players from leaving this way.
    std::optional<Object> barrier(const Object &room, Direction direction) const;

    /// Call after every change to the world.
    void followWorld() { m_doorways.clear(); }

private:
    struct Doorway
    {
        Object room;
        Direction direction;
        RecordAddress beyond;
    };
    /// Each room of a zone that starts with a door, and where that door leads.
    const QList<Doorway> &doorwaysOf(DocumentId id) const;

    const World &m_world;
    QHash<Object, Object> m_holders;
    QHash<Object, QList<Object>> m_received;
    QHash<Object, bool> m_doors;
    mutable QHash<DocumentId, QList<Doorway>> m_doorways;
};

/// Takes the last thing named off the end of `words`, as WolfMUD matches: `red ball`, `my ball`, `2nd ball`,
/// `last ball`, `any ball`, `all ball`.
QList<Object> takeNamed(const Stage &stage, QStringList &words, const QList<Object> &candidates);

} // namespace wj::wolfmud
