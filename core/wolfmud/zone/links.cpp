#include "core/wolfmud/zone/links.h"

#include "core/jar/values.h"

namespace wj::wolfmud {

namespace {

QStringView folderOf(const Document &document)
{
    return QStringView(document.path()).first(document.path().lastIndexOf(u'/') + 1);
}

} // namespace

bool isInServersFolder(const Document &zone)
{
    return folderOf(zone).endsWith(u"/zones/");
}

bool hasWrongSuffix(const Document &zone)
{
    return !zone.path().endsWith(u".wrj") && isInServersFolder(zone);
}

bool isLoaded(const Document &zone)
{
    return !zoneOf(zone).isDisabled() && !hasWrongSuffix(zone);
}

QList<DocumentId> zonesBeside(const World &world, DocumentId id)
{
    QList<DocumentId> zones = world.documents(Document::ZoneFile);
    zones.removeIf([&](DocumentId other) { return folderOf(world[other]) != folderOf(world[id]); });
    return zones;
}

Landing landingOf(const World &world, const QList<DocumentId> &namesakes, const QString &zone,
                  const QString &ref)
{
    Landing found;
    for (const DocumentId id : namesakes) {
        const Zone &there = zoneOf(world[id]);
        const RecordAddress room{id, there.findRoom(ref)};
        if (!room.isValid())
            continue;
        const bool isSpeltAlike = there.id() == zone;
        // Among zones that share an id, the game keeps the last one that it loads.
        if (isSpeltAlike && isLoaded(world[id]))
            found = {Landing::Linked, room};
        else if (found.outcome == Landing::NoSuchRoom
                 || (isSpeltAlike && found.outcome == Landing::ZoneInOtherCase))
            found = {isSpeltAlike ? Landing::ZoneDisabled : Landing::ZoneInOtherCase, room};
    }
    return found;
}

RecordAddress follow(const World &world, DocumentId from, const Exit &exit)
{
    if (!exit.isZoneLink)
        return {from, exit.room};
    if (exit.zone.isEmpty())
        return {};
    QList<DocumentId> namesakes = zonesBeside(world, from);
    namesakes.removeIf([&](DocumentId id) { return values::keyword(zoneId(world[id].jar())) != exit.zone; });
    const Landing landing = landingOf(world, namesakes, exit.zone, exit.ref);
    return landing.outcome == Landing::ZoneInOtherCase ? RecordAddress() : landing.room;
}

} // namespace wj::wolfmud
