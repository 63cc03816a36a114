#include "core/world/atlas_rules.h"

#include "core/world/parallel.h"
#include "core/world/rooms.h"

#include <QSet>

#include <algorithm>

namespace wj {
namespace {

/// The rooms that players may be in, and the exits among them.
class PlayersNetwork
{
public:
    PlayersNetwork(const World &world, const AtlasRules &rules)
    {
        const auto read = [&](DocumentId zone) { return roomsIn(world, rules, zone); };
        for (const QList<Room> &rooms : mapOnAllCores(world.documents(Document::ZoneFile), read))
            m_rooms += rooms;
        for (qsizetype index = 0; index < m_rooms.size(); ++index)
            m_indexes.insert(m_rooms[index].address, index);
    }

    QSet<RecordAddress> known() const
    {
        QSet<RecordAddress> known;
        QSet<RecordAddress> found;
        const auto anyExit = [](RecordAddress, const Exit &) { return true; };
        const auto enter = [&](RecordAddress room) {
            spread(room, known, [this](RecordAddress, const Exit &exit) {
                return !exit.isSecret && (*this)[exit.target].access != AtlasRules::Access::Staff;
            });
            spread(room, found, anyExit);
        };
        for (const Room &room : m_rooms) {
            if (room.access == AtlasRules::Access::Start)
                enter(room.address);
            else if (room.access == AtlasRules::Access::Staff)
                spread(room.address, found, anyExit);
        }
        // A draft or a loose file has no start, and then any zone may be the way in.
        const bool hasStart = !known.isEmpty();
        for (const auto &[size, room] : largestGroups()) {
            const bool isWayIn =
                !hasStart || (size > 1 && (*this)[room].access == AtlasRules::Access::Anyhow);
            if (isWayIn && !found.contains(room))
                enter(room);
        }
        return known;
    }

private:
    struct Exit
    {
        RecordAddress target;
        bool isSecret = false;
    };
    struct Room
    {
        RecordAddress address;
        AtlasRules::Access access = AtlasRules::Access::Never;
        QList<Exit> exits;
    };
    using Group = std::pair<qsizetype, RecordAddress>; ///< its size, and one of its rooms

    const Room &operator[](RecordAddress room) const { return m_rooms[m_indexes[room]]; }

    static QList<Room> roomsIn(const World &world, const AtlasRules &rules, DocumentId zone)
    {
        QList<Room> rooms;
        for (const int record : recordsOf(world, zone, RecordKind::Location)) {
            Room room{{zone, record}, rules.accessTo({zone, record})};
            if (room.access == AtlasRules::Access::Never)
                continue;
            for (const Way &way : world.game().ways(world, room.address))
                room.exits.append({way.target, rules.isSecret(room.address, way)});
            rooms.append(room);
        }
        return rooms;
    }

    template <typename MayTake>
    void spread(RecordAddress first, QSet<RecordAddress> &reached, const MayTake &mayTake) const
    {
        for (QList<RecordAddress> pending{first}; !pending.isEmpty();) {
            const RecordAddress room = pending.takeLast();
            if (reached.contains(room))
                continue;
            reached.insert(room);
            for (const Exit &exit : (*this)[room].exits) {
                if (m_indexes.contains(exit.target) && mayTake(room, exit))
                    pending.append(exit.target);
            }
        }
    }

    /// One for each zone, largest first. Only exits that work both ways join a group, which leaves out the
    /// rooms that hold builders' notes: they have a way out, but none in.
    QList<Group> largestGroups() const
    {
        const auto joins = [this](RecordAddress room, const Exit &exit) {
            const auto leadsBack = [room](const Exit &back) { return back.target == room && !back.isSecret; };
            return !exit.isSecret && exit.target.document == room.document
                   && std::ranges::any_of((*this)[exit.target].exits, leadsBack);
        };
        QList<Group> groups;
        QSet<RecordAddress> grouped;
        for (const Room &room : m_rooms) {
            const qsizetype before = grouped.size();
            spread(room.address, grouped, joins);
            const Group group{grouped.size() - before, room.address};
            if (groups.isEmpty() || groups.last().second.document != room.address.document)
                groups.append(group);
            else if (group.first > groups.last().first)
                groups.last() = group;
        }
        std::ranges::stable_sort(groups, std::greater(), &Group::first);
        return groups;
    }

    QList<Room> m_rooms;
    QHash<RecordAddress, qsizetype> m_indexes;
};

} // namespace

std::shared_ptr<const AtlasRules> Game::makeAtlasRules(const World &world) const
{
    return std::make_shared<AtlasRules>(world);
}

Message AtlasRules::prose(RecordAddress record) const
{
    return {{m_world.game().value(m_world, record, m_world.game().traits().proseField)}};
}

Message AtlasRules::view(RecordAddress /*room*/, Direction /*direction*/) const
{
    return {};
}

AtlasRules::Access AtlasRules::accessTo(RecordAddress /*room*/) const
{
    return Access::Never;
}

bool AtlasRules::isSecret(RecordAddress /*room*/, const Way & /*way*/) const
{
    return false;
}

QList<Holding> AtlasRules::inSight(RecordAddress /*holder*/) const
{
    return {};
}

QList<Fact> AtlasRules::facts(RecordAddress record) const
{
    const Game &game = m_world.game();
    QList<Fact> facts;
    for (const Field &field : game.fields(m_world, record)) {
        if (field.shape == Field::Key || field.shape == Field::Prose || field.name == game.traits().nameField)
            continue;
        facts.append({field.label.isEmpty() ? field.name : field.label,
                      game.value(m_world, record, field.name),
                      field.shape == Field::Lines ? Fact::Prose : Fact::Short});
    }
    return facts;
}

QString AtlasRules::wayNote(RecordAddress /*room*/, const Way & /*way*/) const
{
    return {};
}

QSet<RecordAddress> roomsKnownToPlayers(const World &world, const AtlasRules &rules)
{
    return PlayersNetwork(world, rules).known();
}

} // namespace wj
