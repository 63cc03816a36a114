#include "core/circle/edits/indexes.h"

#include "core/circle/edits/patches.h"
#include "core/circle/world/folders.h"

namespace wj::circle {

namespace {

qsizetype placeInIndex(const WorldFile &listings, int number, const QString &ownName)
{
    int before = listings.size();
    while (before > 0
           && (stemOf(listings.key(before - 1)).toInt() > number || listings.key(before - 1) == ownName))
        --before;
    return before < listings.size() ? listings.range(before).begin : listings.reading().end;
}

} // namespace

Edit listFile(const World &world, DocumentId file)
{
    const DocumentId index = world.find(pathIn(world, fileOf(world, file).kind(), indexName));
    if (index < 0 || !isInItsFolder(world, file))
        return {};
    const QString name = world[file].fileName();
    const WorldFile &listings = fileOf(world, index);
    Patches patches(world);
    if (!world[index].exists()) {
        // Files that are here already would stop loading if only this one were listed.
        if (catalogOf(world).files(fileOf(world, file).kind()).size() <= 1)
            patches.add(index, {{{}, name.toUtf8() + "\n$\n"}});
    } else if (listings.findAll(name).isEmpty()) {
        patches.insert(index, placeInIndex(listings, stemOf(name).toInt(), name), name.toUtf8() + '\n');
    }
    return patches.edit();
}

Edit listAsNumber(const World &world, DocumentId file, int number)
{
    const QString name = world[file].fileName();
    Patches patches(world);
    for (const QLatin1StringView list : {indexName, shortIndexName}) {
        const DocumentId index = world.find(pathIn(world, fileOf(world, file).kind(), list));
        const int listing = index < 0 ? -1 : fileOf(world, index).findAll(name).value(0, -1);
        if (listing < 0)
            continue;
        const ByteRange line = fileOf(world, index).range(listing);
        if (const qsizetype place = placeInIndex(fileOf(world, index), number, name); place != line.begin) {
            patches.remove(index, line);
            patches.insert(index, place, name.toUtf8() + '\n');
        }
    }
    return patches.edit();
}

Edit relistFile(const World &world, DocumentId from, DocumentId to)
{
    Patches patches(world);
    for (const QLatin1StringView name : {indexName, shortIndexName}) {
        const DocumentId index = world[from].isZone() && isInItsFolder(world, from)
                                     ? world.find(pathIn(world, fileOf(world, from).kind(), name))
                                     : -1;
        if (index < 0)
            continue;
        const WorldFile &listings = fileOf(world, index);
        for (const int listing : listings.findAll(world[from].fileName())) {
            if (to < 0)
                patches.remove(index, listings.range(listing));
            else
                patches.replace(index, listings[listing].cells().front().range(),
                                world[to].fileName().toUtf8());
        }
    }
    return patches.edit();
}

} // namespace wj::circle
