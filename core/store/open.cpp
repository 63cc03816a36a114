#include "core/store/open.h"

#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/pins.h"

#include <QDir>
#include <QDirListing>
#include <QStringDecoder>
#include <QtConcurrentMap>

namespace wj {
namespace {

bool isCalled(const QString &path, QStringView name)
{
    return QFileInfo(path).fileName().compare(name, Qt::CaseInsensitive) == 0;
}

bool isJarName(const QString &path)
{
    return path.endsWith(u".wrj", Qt::CaseInsensitive);
}

/// Only the start is read, so a huge or binary stray costs little.
bool looksLikeMap(const QString &path)
{
    constexpr qint64 enough = 256 << 10;
    QFile file(path);
    QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(enough) : QByteArray();
    if (isUtf16(start))
        start = QString(QStringDecoder(QStringDecoder::Utf16)(start)).toUtf8();
    if (start.contains('\0'))
        return false;
    // A mistyped header counts, so that its map is checked rather than passed over.
    for (qsizetype at = contentStart(start); at < start.size(); at = lineFrom(start, at).next) {
        const QByteArrayView line = lineFrom(start, at).in(start).trimmed();
        if (line.startsWith('<')
            && (line.contains("<z>") || line.contains("<Z>")
                || (line.contains("<x>") && line.contains("<y>"))))
            return true;
    }
    return false;
}

/// Hidden folders and links to folders are not entered.
void findFiles(const QString &folder, bool isRecursive, QStringList &paths,
               const std::function<bool()> &goesOn)
{
    for (const auto &entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
        if (!goesOn())
            return;
        if (!entry.isDir()) {
            if (isJarName(entry.fileName())
                || (entry.fileName().endsWith(u".txt", Qt::CaseInsensitive) && entry.isFile()))
                paths.append(entry.filePath());
        } else if (isRecursive && !entry.isHidden() && !entry.isSymLink()) {
            findFiles(entry.filePath(), true, paths, goesOn);
        }
    }
}

/// A lone file belongs to the world above its `zones` or `maps` folder, or else to its own folder.
QString rootOf(const QString &folder)
{
    const bool isPartOfWorld = isCalled(folder, u"zones") || isCalled(folder, u"maps");
    const QString parent = QFileInfo(folder).path();
    return isPartOfWorld && !QFileInfo::exists(folder + u"/.worldjar"_s) ? parent : folder;
}

Document::Role roleIn(const QString &root, const QString &path, bool hasZonesFolder)
{
    const QString folder = QFileInfo(path).path();
    if (!isJarName(path))
        return Document::Map;
    if (path.startsWith(QDir(root).filePath(u".worldjar/"_s)))
        return Document::Settings;
    if (isCalled(folder, u"zones"))
        return Document::ZoneFile;
    return hasZonesFolder || isCalled(path, u"config.wrj") || isCalled(folder, u"players")
               ? Document::PlainJar
               : Document::ZoneFile;
}

bool hasZonesFolder(const QString &root)
{
    return !QDir(root).entryList({u"zones"_s}, QDir::Dirs).isEmpty();
}

struct Loaded
{
    Result<Document> document = refuse({}); ///< an empty reason means "no part of the world"
    bool usedCache = false;
};

Loaded load(const QString &root, const QString &path, Document::Role role, bool usesCache)
{
    const auto bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return {refuse(bytes.error())};
    // Mapped, so that only the pages holding the index are read.
    QFile file(cache::pathFor(root, path));
    const bool isOpen = usesCache && QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
    if (const uchar *mapped = isOpen ? file.map(0, file.size()) : nullptr) {
        if (auto content = cache::readWith({mapped, file.size()}, *bytes, role == Document::Map))
            return {Document(path, role, std::move(*content)), true};
    }
    return {Document(path, role, Document::read(role, *bytes))};
}

void addPinnedMaps(World &world, DocumentId zone)
{
    const Jar jar = world[zone].jar(); // a copy, as adding documents moves them
    for (int record = 0; record < jar.size(); ++record) {
        const QString name = pinnedMapName(jar[record]);
        const QString path = QDir::cleanPath(QDir(world.root()).filePath(name));
        if (name.isEmpty() || world.find(path) >= 0 || !path.startsWith(world.root()) || isJarName(path))
            continue;
        if (const auto map = load(world.root(), path, Document::Map, true).document)
            world.add(*map);
    }
}

} // namespace

Document::Role roleOf(const QString &root, const QString &path)
{
    return roleIn(root, path, hasZonesFolder(root));
}

Result<OpenedWorld> openWorld(const QString &path, const OpenOptions &options)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!info.exists())
        return refuse(Tr::tr("%1: there is no such file or folder. Check the name.").arg(path));
    const QString named = info.isDir() ? QString() : info.filePath();
    if (!named.isEmpty() && !isJarName(named) && !named.endsWith(u".txt", Qt::CaseInsensitive)
        && !(info.isFile() && looksLikeMap(named)))
        return refuse(
            Tr::tr(
                "%1: this is neither a record jar (.wrj) nor a map (.txt). Name one of those, or a folder.")
                .arg(path));
    OpenedWorld opened{World(info.isDir() ? info.filePath() : rootOf(info.path()))};
    const QString root = opened.world.root();

    std::atomic<bool> isCancelled = false;
    const auto report = [&](int done, int total) {
        if (options.progress && !options.progress(done, total))
            isCancelled = true;
        return !isCancelled;
    };
    const auto goesOn = [&] { return report(0, 0); };
    QStringList paths;
    if (info.isDir())
        findFiles(root, true, paths, goesOn);
    const bool hasZones = hasZonesFolder(root) || std::ranges::any_of(paths, [](const QString &file) {
                              return isJarName(file) && isCalled(QFileInfo(file).path(), u"zones");
                          });
    if (!info.isDir() && options.readsNeighbours && roleIn(root, named, hasZones) == Document::ZoneFile) {
        findFiles(info.path(), false, paths, goesOn);
        paths.removeIf(
            [&](const QString &file) { return roleIn(root, file, hasZones) != Document::ZoneFile; });
    } else if (!info.isDir()) {
        paths.append(named);
    }
    QStringList settings;
    findFiles(QDir::cleanPath(opened.world.settingsPath({})), true, settings, goesOn);
    std::ranges::copy_if(settings, std::back_inserter(paths), isJarName);
    paths.sort();
    paths.removeDuplicates();

    std::atomic<int> done = 0;
    QList<Loaded> loaded = QtConcurrent::blockingMapped(paths, [&](const QString &file) {
        const Document::Role role = roleIn(root, file, hasZones);
        const bool isWanted = report(done++, int(paths.size()))
                              && (role != Document::Map || file == named || looksLikeMap(file));
        return isWanted ? load(root, file, role, options.usesCaches) : Loaded();
    });
    if (isCancelled)
        return refuse(Tr::tr("Opening was cancelled."));
    for (qsizetype i = 0; i < paths.size(); ++i) {
        auto &[document, usedCache] = loaded[i];
        if (!document && paths[i] == named)
            return refuse(document.error());
        if (document)
            opened.world.add(std::move(*document));
        else if (!document.error().isEmpty())
            opened.skipped.append(document.error());
        opened.cachesUsed += usedCache ? 1 : 0;
    }
    opened.named = opened.world.find(named);
    if (opened.named >= 0 && opened.world[opened.named].isZone() && options.readsNeighbours)
        addPinnedMaps(opened.world, opened.named);
    return opened;
}

QStringList newFilesOf(const World &world)
{
    QStringList paths;
    for (const QString &folder : {world.root(), QDir::cleanPath(world.settingsPath({}))})
        findFiles(folder, true, paths, [] { return true; });
    paths.removeIf([&](const QString &path) {
        return world.find(path) >= 0 || (!isJarName(path) && !looksLikeMap(path));
    });
    return paths;
}

Result<Document> readDocument(const World &world, const QString &path)
{
    return load(world.root(), path, roleOf(world.root(), path), true).document;
}

} // namespace wj
