#include "core/circle/world/folders.h"

#include "core/circle/files/prose.h"
#include "core/circle/files/world_file.h"

#include <QDir>
#include <QDirListing>

namespace wj::circle {

namespace {

bool holdsWorld(const QString &folder)
{
    return std::ranges::any_of(std::array{Kind::Room, Kind::Zone}, [&](Kind kind) {
        const QDirListing listing(folder + u'/' + folderOf(kind), {indexName, u"*."_s + folderOf(kind)});
        return listing.begin() != listing.end();
    });
}

} // namespace

QString findWorldFolder(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!info.isDir() && !kindOfPath(info.filePath()))
        return {};
    const QFileInfo folder(info.isDir() ? info.filePath() : info.path());
    QStringList candidates;
    if (kindOfFolder(folder.fileName()))
        candidates.append(folder.path());
    if (info.isDir())
        candidates +=
            {folder.filePath(), folder.filePath() + u"/world"_s, folder.filePath() + u"/lib/world"_s};
    const auto found = std::ranges::find_if(candidates, holdsWorld);
    return found == candidates.end() ? QString() : *found;
}

QString pathIn(const World &world, Kind kind, const QString &name)
{
    const QString path = world.root() + u'/' + folderOf(kind) + u'/' + name;
    return name.contains(u'/') ? QDir::cleanPath(path) : path;
}

QString stemOf(const QString &path)
{
    const QString name = path.sliced(path.lastIndexOf(u'/') + 1);
    return name.left(name.lastIndexOf(u'.'));
}

bool isInItsFolder(const World &world, DocumentId file)
{
    const Kind kind = fileOf(world, file).kind();
    return world[file].isZone()
           && world[file].path() == pathIn(world, kind, stemOf(world[file].path()) + u'.' + folderOf(kind));
}

DocumentId siblingOf(const World &world, DocumentId file, Kind kind)
{
    if (fileOf(world, file).kind() == kind)
        return file;
    return isInItsFolder(world, file)
               ? world.find(pathIn(world, kind, stemOf(world[file].path()) + u'.' + folderOf(kind)))
               : -1;
}

void addMissingDocuments(World &world)
{
    QSet<QString> known;
    QStringList stems;
    for (DocumentId id = 0; id < world.size(); ++id) {
        if (!world[id].isZone())
            continue;
        if (const QString stem = stemOf(world[id].path()); !known.contains(stem) && isInItsFolder(world, id))
            stems.append(*known.insert(stem));
    }
    for (const Kind kind : fileKinds) {
        for (const QString &stem : std::as_const(stems))
            world.ensure(pathIn(world, kind, stem + u'.' + folderOf(kind)), Document::ZoneFile);
        if (!stems.isEmpty())
            world.ensure(pathIn(world, kind, indexName), Document::OtherFile);
    }
}

ZoneFiles zoneFilesAround(const World &world, DocumentId file)
{
    if (!isInItsFolder(world, file))
        return {file, file, {file}};
    ZoneFiles zone{file, file};
    for (const Kind kind :
         {Kind::Zone, Kind::Room, Kind::Mob, Kind::Object, Kind::Shop, Kind::Trigger, Kind::Quest}) {
        const DocumentId id = siblingOf(world, file, kind);
        if (id >= 0 && world[id].exists())
            zone.files.append(id);
        if (id >= 0 && kind == Kind::Room)
            zone.rooms = id;
    }
    zone.lead = zone.files.value(0, file);
    const WorldFile &lead = fileOf(world, zone.lead);
    zone.title = lead.kind() == Kind::Zone && lead.size() > 0 ? lead.label(0) : stemOf(world[file].path());
    return zone;
}

} // namespace wj::circle
