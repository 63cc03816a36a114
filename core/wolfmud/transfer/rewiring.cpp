#include "core/wolfmud/transfer/rewiring.h"

#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/zone/entries.h"

namespace wj::wolfmud {
namespace {

QString withoutWay(const QString &list, Direction direction, bool keepsStub = false)
{
    return withoutWords(list, [&](QStringView word) {
        const values::PairParts parts = values::splitPair(word);
        return directionFrom(parts.key) == direction && (!keepsStub || !parts.value.isEmpty());
    });
}

bool inheritsWaysFrom(const Zone &zone, int record, const QSet<int> &sources)
{
    return std::ranges::any_of(
        std::array{QStringView(u"Exits"), QStringView(u"ZoneLinks")}, [&](QStringView field) {
            const QString written =
                zone.prototypes().expanded(record, field) ? zone.jar()[record].value(field) : QString();
            return std::ranges::any_of(prototypeTokens(written), [&](QStringView token) {
                return sources.contains(zone.find(token.sliced(1)));
            });
        });
}

/// The ways from one zone into some rooms.
struct WaysIn
{
    FieldBatch &batch;
    DocumentId from;
    DocumentId into;
    const QSet<int> &rooms;
    const std::function<Lead(DocumentId, int)> &redirect;
    const Zone &zone = zoneOf(batch.world()[from]);
    QString intoId = values::keyword(zoneId(batch.world()[into].jar()));

    /// -1 if it leads to none of them.
    int roomBeyond(const Exit &exit) const
    {
        if (exit.isZoneLink && exit.zone != intoId)
            return -1;
        const RecordAddress beyond = follow(batch.world(), from, exit);
        return beyond.document == into && rooms.contains(beyond.record) ? beyond.record : -1;
    }

    void rewire(int record) const
    {
        const auto leadOf = [&](const Exit &exit) {
            const int beyond = roomBeyond(exit);
            const Lead lead = beyond < 0 ? Lead{exit.target(), exit.isZoneLink} : redirect(from, beyond);
            if (const int door = zone.doorOn(record, exit.direction); door >= 0 && lead.target.isEmpty())
                takeOut(batch, {from, door}, record);
            return lead;
        };
        for (const auto &[field, value] : rewired(zone, record, leadOf))
            batch.set({from, record}, field, value);
    }

    void rewireAll() const
    {
        QSet<int> changed = from == into ? rooms : QSet<int>();
        for (const int room : zone.recordsOf(RecordKind::Location)) {
            if (changed.contains(room) || (from != into && !zone.has(room, u"ZoneLinks")))
                continue;
            if (std::ranges::any_of(zone.exits(room),
                                    [this](const Exit &exit) { return roomBeyond(exit) >= 0; }))
                rewire(*changed.insert(room));
        }
        for (int record = 0; record < zone.size(); ++record) {
            if (!changed.contains(record) && inheritsWaysFrom(zone, record, changed))
                rewire(record);
        }
    }
};

} // namespace

NewValues rewired(const Zone &zone, int room, const std::function<Lead(const Exit &)> &redirect)
{
    QString exits = zone.value(room, u"Exits").trimmed();
    QString links = zone.value(room, u"ZoneLinks").trimmed();
    const QList<Exit> ways = zone[room].isLocation() ? zone.exits(room) : QList<Exit>();
    for (const Exit &exit : ways) {
        const Lead lead = redirect(exit);
        QString &own = lead.isLink ? links : exits;
        QString &other = lead.isLink ? exits : links;
        if (lead.isLink == exit.isZoneLink && lead.target == exit.target()) {
            // An exit that a link overrides might come to name nothing.
            other = withoutWay(other, exit.direction, true);
            continue;
        }
        own = withExit(lead.target.isEmpty() ? withoutWay(own, exit.direction) : own, exit.direction,
                       lead.target, arrowNear(zone.jar(), room, exit.isZoneLink ? u"ZoneLinks" : u"Exits"));
        other = withoutWay(other, exit.direction);
    }
    NewValues changes;
    if (exits != zone.jar()[room].value(u"Exits").trimmed())
        changes.append({u"Exits"_s, exits});
    if (links != zone.jar()[room].value(u"ZoneLinks").trimmed())
        changes.append({u"ZoneLinks"_s, links.isEmpty() ? std::nullopt : std::optional(links)});
    return changes;
}

void redirectWaysIn(FieldBatch &batch, DocumentId id, const QSet<int> &rooms,
                    const std::function<Lead(DocumentId from, int room)> &redirect)
{
    for (const DocumentId from : zonesBeside(batch.world(), id))
        WaysIn{batch, from, id, rooms, redirect}.rewireAll();
}

Result<void> canLink(const World &world, DocumentId from, DocumentId to)
{
    if (world[from].path().section(u'/', 0, -2) != world[to].path().section(u'/', 0, -2))
        return refuse(Tr::tr("%1 and %2 are in different folders, so no link can join them. Copy the records "
                             "instead.")
                          .arg(world.relativePath(from), world.relativePath(to)));
    if (const QString id = zoneId(world[to].jar()); id.isEmpty() || id != values::keyword(id))
        return refuse(Tr::tr("No link can lead into %1 until its header has an upper-case Ref.")
                          .arg(world[to].fileName()));
    return {};
}

} // namespace wj::wolfmud
