#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {

namespace {

QStringView folderOf(const Document &document)
{
    return QStringView(document.path()).first(document.path().lastIndexOf(u'/') + 1);
}

} // namespace

QList<DocumentId> zonesBeside(const World &world, DocumentId id)
{
    QList<DocumentId> zones = world.documents(Document::ZoneFile);
    zones.removeIf([&](DocumentId other) { return folderOf(world[other]) != folderOf(world[id]); });
    return zones;
}

RecordAddress follow(const World &world, DocumentId from, const Exit &exit)
{
    if (!exit.isZoneLink)
        return {from, exit.room};
    RecordAddress found;
    for (const DocumentId id : zonesBeside(world, from)) {
        if (exit.zone.isEmpty() || zoneId(world[id].jar()) != exit.zone)
            continue;
        // Among zones that share an id, the game keeps the last one that it loads.
        const Zone &zone = zoneOf(world[id]);
        if (const int room = zone.findRoom(exit.ref); room >= 0 && (!found.isValid() || !zone.isDisabled()))
            found = {id, room};
    }
    return found;
}

} // namespace wj::wolfmud
