#include "core/atlas/players_share.h"

#include "core/atlas/atlas_rules.h"
#include "core/world/rooms.h"

namespace wj {
namespace {

QString reasonFor(Secrecy secrecy)
{
    switch (secrecy) {
    case Secrecy::Spoiler:
        return Tr::tr("A spoiler");
    case Secrecy::Closed:
        return Tr::tr("Closed to players");
    case Secrecy::BehindSecret:
        return Tr::tr("Behind a secret or a spoiler");
    case Secrecy::NoWayIn:
        return Tr::tr("No way in from a start");
    default:
        return {};
    }
}

/// The one reason that all the parts have, or else a count.
QString summaryOf(const QList<PlayersShare::Part> &parts, const QString &someOfAll)
{
    const auto with = [&](const QString &reason) {
        return std::ranges::count(parts, reason, &PlayersShare::Part::leftOut);
    };
    const QString first = parts.value(0).leftOut;
    return with(first) == parts.size() ? first : someOfAll.arg(parts.size() - with({})).arg(parts.size());
}

PlayersShare shareOfZone(const World &world, DocumentId lead, const QHash<RecordAddress, Secrecy> &secrecy)
{
    const bool hasHeader =
        world[lead].records().size() > 0 && outlineOf(world, {lead, 0}).kind == RecordKind::Header;
    PlayersShare share{{{lead, hasHeader ? 0 : -1}, zoneTitle(world, lead)}};
    const DocumentId file = zoneAround(world, lead).rooms;
    for (const int room : recordsOf(world, file, RecordKind::Location)) {
        const Secrecy found = secrecy.value({file, room}, Secrecy::Closed);
        share.parts.append({{file, room}, titleOf(world, {file, room}), reasonFor(found)});
        share.isShown |= found == Secrecy::Known;
    }
    share.whole.leftOut = summaryOf(share.parts, Tr::tr("%1 of %2 rooms"));
    return share;
}

PlayersShare shareOfMap(const World &world, DocumentId id, const MapSecrets &secrets)
{
    const MapFile &map = world[id].map();
    const Result<MapFile> view = playersView(map, world.legend(), secrets);
    const QString forAll = lacksStart(map, world.legend(), secrets)
                               ? Tr::tr("The map has secrets, and no start")
                               : view.error_or(QString());
    PlayersShare share{{{id}, world.relativePath(id)}, {}, view.value_or(MapFile())};
    share.isShown = !share.view.parts().isEmpty();
    for (const int z : map.heights()) {
        const Level level = map.level(z);
        qint64 ground = 0;
        qint64 shown = 0;
        if (forAll.isEmpty())
            forEachGround(level, share.view, world.legend(), [&](QPoint, bool isShown) {
                ++ground;
                shown += isShown ? 1 : 0;
            });
        QString leftOut = forAll;
        if (secrets.spoilers.contains(z))
            leftOut = reasonFor(Secrecy::Spoiler);
        else if (shown < ground)
            leftOut = shown == 0 ? Tr::tr("No way in from a start, or only by a secret")
                                 : Tr::tr("%L1 of %L2 cells of ground").arg(ground - shown).arg(ground);
        share.parts.append({{id, -1, z},
                            u"z %1  %2"_s.arg(z).arg(level.header().name.value_or(QString())).trimmed(),
                            leftOut});
    }
    share.whole.leftOut = summaryOf(share.parts, Tr::tr("Some or all of %1 of %2 levels"));
    return share;
}

} // namespace

QList<PlayersShare> playersShares(const World &world, const QList<marks::Mark> &marks, DocumentId only,
                                  std::optional<MapPosition> start)
{
    QList<PlayersShare> shares;
    if (only < 0 || !world[only].isMap()) {
        const auto secrecy = secrecyOfRooms(world, *AtlasRules::of(world), marks);
        const QList<DocumentId> leads = only < 0 ? zoneLeads(world) : QList{zoneAround(world, only).lead};
        for (const DocumentId lead : leads)
            shares.append(shareOfZone(world, lead, secrecy));
    }
    for (const DocumentId map : world.documents(Document::Map)) {
        if (only < 0 || map == only)
            shares.append(shareOfMap(world, map, marks::secretsOf(marks, map, start)));
    }
    return shares;
}

} // namespace wj
