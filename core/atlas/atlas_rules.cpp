#include "core/atlas/atlas_rules.h"

#include "core/world/parallel.h"
#include "core/world/rooms.h"

#include <QSet>

namespace wj {
namespace {

struct NetworkRoom
{
    struct Exit
    {
        RecordAddress target;
        bool isSecret = false;
    };
    RecordAddress address;
    AtlasRules::Access access = AtlasRules::Access::Never;
    QList<Exit> exits;
};

QHash<RecordAddress, NetworkRoom> networkOf(const World &world, const AtlasRules &rules)
{
    const auto read = [&](DocumentId zone) {
        QList<NetworkRoom> rooms;
        for (const int record : recordsOf(world, zone, RecordKind::Location)) {
            NetworkRoom room{{zone, record}, rules.accessTo({zone, record})};
            for (const Way &way : world.game().ways(world, room.address))
                room.exits.append({way.target, rules.isSecret(room.address, way)});
            rooms.append(room);
        }
        return rooms;
    };
    QHash<RecordAddress, NetworkRoom> network;
    for (const QList<NetworkRoom> &rooms : mapOnAllCores(world.documents(Document::ZoneFile), read)) {
        for (const NetworkRoom &room : rooms)
            network.insert(room.address, room);
    }
    return network;
}

} // namespace

std::shared_ptr<const AtlasRules> AtlasRules::of(const World &world)
{
    const std::shared_ptr<const AtlasRules> own = world.game().makeAtlasRules(world);
    return own ? own : std::make_shared<const AtlasRules>(world);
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
        if (field.type == Field::Key || field.type == Field::Prose || field.name == game.traits().nameField)
            continue;
        facts.append({field.title(), game.value(m_world, record, field.name),
                      field.isWide ? Fact::Prose : Fact::Short});
    }
    return facts;
}

QString AtlasRules::wayNote(RecordAddress /*room*/, const Way & /*way*/) const
{
    return {};
}

QHash<RecordAddress, Secrecy> secrecyOfRooms(const World &world, const AtlasRules &rules,
                                             const QList<marks::Mark> &marks)
{
    const QHash<RecordAddress, NetworkRoom> network = networkOf(world, rules);
    QHash<RecordAddress, Secrecy> secrecy;
    QList<RecordAddress> starts;
    for (const NetworkRoom &room : network) {
        secrecy.insert(room.address,
                       room.access == AtlasRules::Access::Never ? Secrecy::Closed : Secrecy::NoWayIn);
        if (room.access == AtlasRules::Access::Start)
            starts.append(room.address);
    }
    for (const marks::Mark &mark : marks) {
        const RecordAddress marked = mark.spot.address();
        if (mark.kind == marks::Kind::Start) {
            starts.append(marked);
        } else if (network.contains(marked)) {
            secrecy.insert(marked, Secrecy::Spoiler);
        } else if (marked.isValid()) {
            const DocumentId file = zoneAround(world, marked.document).rooms;
            for (const int record : recordsOf(world, file, RecordKind::Location))
                secrecy.insert({file, record}, Secrecy::Spoiler);
        }
    }
    const auto spread = [&](Secrecy reached) {
        const bool findsSecrets = reached == Secrecy::BehindSecret;
        QSet<RecordAddress> visited;
        for (QList<RecordAddress> pending = starts; !pending.isEmpty();) {
            const RecordAddress room = pending.takeLast();
            const Secrecy before = secrecy.value(room, Secrecy::Closed);
            if (visited.contains(room) || before == Secrecy::Closed
                || (before == Secrecy::Spoiler && !findsSecrets))
                continue;
            visited.insert(room);
            if (before == Secrecy::NoWayIn)
                secrecy.insert(room, reached);
            for (const NetworkRoom::Exit &exit : network.constFind(room)->exits) {
                if (findsSecrets || !exit.isSecret)
                    pending.append(exit.target);
            }
        }
    };
    spread(Secrecy::Known);
    spread(Secrecy::BehindSecret);
    return secrecy;
}

} // namespace wj
