#include "core/store/open.h"

#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/text/encoding.h"
#include "core/text/limits.h"
#include "core/world/parallel.h"
#include "core/world/pins.h"
#include "core/world/plain_jars.h"

#include <QDir>
#include <QDirListing>

namespace wj {
namespace {

bool isJarName(const QString &path)
{
    return path.endsWith(u".wrj", Qt::CaseInsensitive);
}

bool isSettingsFile(const QString &path)
{
    return isJarName(path) && path.contains(u"/.worldjar/");
}

/// Only the start is read, so a huge or binary stray costs little.
bool looksLikeMap(const QString &path)
{
    constexpr qint64 enough = 256 << 10;
    QFile file(path);
    QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(enough) : QByteArray();
    // UTF-16 is a map that needs telling about. Text with more zeros than that is no text.
    if (start.count('\0') > start.size() / 2 + 1)
        return false;
    if (encodingFaultIn(start) == EncodingFault::Utf16)
        start = start.sliced(2);
    start.removeIf([](char byte) { return byte == '\0'; });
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
void findFiles(const Game &game, const QString &folder, bool isRecursive, Listing &listing,
               const std::function<bool()> &goesOn)
{
    listing.folders.append(folder);
    for (const auto &entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
        if (!goesOn())
            return;
        if (!entry.isDir()) {
            if (game.owns(entry.filePath())
                || (entry.fileName().endsWith(u".txt", Qt::CaseInsensitive) && entry.isFile()))
                listing.files.append(entry.filePath());
        } else if (isRecursive && !entry.isHidden() && !entry.isSymLink()) {
            findFiles(game, entry.filePath(), true, listing, goesOn);
        }
    }
}

void findSettings(const QString &root, Listing &listing)
{
    Listing settings;
    findFiles(plainJars(), QDir(root).filePath(u".worldjar"_s), true, settings, [] { return true; });
    std::ranges::copy_if(settings.files, std::back_inserter(listing.files), isJarName);
    std::ranges::copy_if(settings.folders, std::back_inserter(listing.folders), [](const QString &folder) {
        return !folder.endsWith(u"/.worldjar/cache") && QFileInfo::exists(folder);
    });
}

void clearFolders(const Listing &listing, const QString &named, const QString &caches)
{
    QStringList folders = listing.folders + QStringList{caches};
    if (!named.isEmpty())
        folders.append(QFileInfo(realPath(named)).path());
    folders.removeDuplicates();
    std::ranges::for_each(folders, clearTemporaryFiles);
}

/// A lone file belongs to the world above the folder of its zones or maps, or else to its own folder.
QString rootOf(const Game &game, const QString &folder)
{
    const bool isPartOfWorld = QStringList{game.traits().zoneFolder, u"maps"_s}.contains(
        QFileInfo(folder).fileName(), Qt::CaseInsensitive);
    const QString parent = QFileInfo(folder).path();
    return isPartOfWorld && !QFileInfo::exists(folder + u"/.worldjar"_s) ? parent : folder;
}

struct Loaded
{
    Result<Document> document = refuse({}); ///< an empty reason means "no part of the world"
    bool usedCache = false;
};

Loaded load(const World &world, const QString &path, bool usesCache)
{
    const auto bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return {refuse(bytes.error())};
    const Document::Role role = roleOf(world.game(), path, *bytes);
    if (auto document = usesCache ? cache::open(world, path, role, *bytes) : std::nullopt)
        return {std::move(*document), true};
    return {world.read(path, role, *bytes)};
}

/// One that is not there, or cannot be read, is still watched for.
void addServerFile(World &world)
{
    const QString &name = world.game().traits().serverFile;
    if (name.isEmpty())
        return;
    const QString path = QDir::cleanPath(realPath(world.root()) + u'/' + name);
    if (const auto bytes = readFile(path, limits::fileBytes))
        world.add(world.read(path, Document::ServerFile, *bytes));
    else
        world.ensure(path, Document::ServerFile);
}

void addPinnedMaps(World &world, DocumentId zone)
{
    for (int record = 0; record < world[zone].records().size(); ++record) {
        const QString name = pinnedMapName(world[zone].records(), record);
        if (name.isEmpty())
            continue;
        const QString path = QDir::cleanPath(QDir(world.root()).filePath(name));
        if (world.find(path) >= 0 || !isInFolder(path, world.root()) || world.game().owns(path))
            continue;
        if (const auto map = readDocument(world, path))
            world.add(*map);
    }
}

} // namespace

Document::Role roleOf(const Game &game, const QString &path, const QByteArray &bytes)
{
    if (isSettingsFile(path))
        return Document::Settings;
    return game.owns(path) ? game.roleOf(path, bytes) : Document::Map;
}

Result<OpenedWorld> openWorld(const Game &game, const QString &path, const OpenOptions &options)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (!info.exists())
        return refuse(Tr::tr("%1: there is no such file or folder. Check the name.").arg(path));
    const QString named = info.isDir() ? QString() : info.filePath();
    if (!named.isEmpty() && !game.owns(named) && !named.endsWith(u".txt", Qt::CaseInsensitive)
        && !(info.isFile() && looksLikeMap(named)))
        return refuse(Tr::tr("%1: this is neither a game’s file (such as %2) nor a map (.txt). Name one of "
                             "those, or a folder.")
                          .arg(path, game.traits().zoneSuffix));
    const QString worldFolder = game.worldFolderOf(info.filePath());
    const QString usualRoot = info.isDir() ? info.filePath() : rootOf(game, info.path());
    OpenedWorld opened{World(worldFolder.isEmpty() ? usualRoot : worldFolder, game)};
    const QString root = opened.world.root();

    std::atomic<bool> isCancelled = false;
    const auto report = [&](int done, int total) {
        if (options.progress && !options.progress(done, total))
            isCancelled = true;
        return !isCancelled;
    };
    const auto goesOn = [&] { return report(0, 0); };
    Listing listing;
    if (info.isDir() || (options.readsNeighbours && !worldFolder.isEmpty())) {
        findFiles(game, root, true, listing, goesOn);
    } else if (options.readsNeighbours && game.owns(named)
               && QFileInfo(info.path()).fileName() != game.traits().secretFolder) {
        findFiles(game, info.path(), false, listing, goesOn);
        listing.files.removeIf([&](const QString &file) { return !game.owns(file); });
    }
    findSettings(root, listing);
    clearFolders(listing, named, opened.world.settingsPath(u"cache"_s));
    QStringList paths = listing.files;
    if (!named.isEmpty())
        paths.append(named);
    paths.sort();
    paths.removeDuplicates();

    std::atomic<int> done = 0;
    QList<Loaded> loaded = mapOnAllCores(paths, [&](const QString &file) {
        const bool isWanted = report(done++, int(paths.size())) && (file == named || isWorldFile(game, file));
        return isWanted ? load(opened.world, file, options.usesCaches) : Loaded();
    });
    if (isCancelled)
        return refuse(Tr::tr("Opening was cancelled."));
    for (qsizetype i = 0; i < paths.size(); ++i) {
        auto &[document, usedCache] = loaded[i];
        if (!document && paths[i] == named)
            return refuse(document.error());
        const bool isBystander = !named.isEmpty() && worldFolder.isEmpty() && paths[i] != named && document
                                 && document->role() == Document::OtherFile;
        if (isBystander)
            continue;
        if (document)
            opened.world.add(std::move(*document));
        else if (!document.error().isEmpty())
            opened.skipped.append(document.error());
        // With one file open, only known paths are watched, and this one should join once it is mended.
        if (!document && !document.error().isEmpty() && !named.isEmpty() && worldFolder.isEmpty())
            opened.world.ensure(paths[i], roleOf(game, paths[i], {}));
        opened.cachesUsed += usedCache ? 1 : 0;
    }
    for (const QString &folder : std::as_const(listing.folders)) {
        if (folder != root && !folder.contains(u"/.worldjar")
            && QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            opened.world.add(opened.world.read(folder, Document::Folder, {}));
    }
    addServerFile(opened.world);
    if (options.readsNeighbours)
        game.prepare(opened.world);
    // Records that were misread at first may show more.
    if (opened.world.followGrammar().rereadsAll)
        opened.world.followGrammar();
    opened.named = opened.world.find(named);
    if (opened.named >= 0 && opened.world[opened.named].isZone() && options.readsNeighbours)
        addPinnedMaps(opened.world, opened.named);
    return opened;
}

Listing listWorld(const Game &game, const QString &root)
{
    Listing listing;
    findFiles(game, root, true, listing, [] { return true; });
    findSettings(root, listing);
    return listing;
}

bool isWorldFile(const Game &game, const QString &path)
{
    return game.owns(path) || isSettingsFile(path) || looksLikeMap(path);
}

QStringList foreignFilesIn(const World &world, const QString &folder)
{
    using Flag = QDirListing::IteratorFlag;
    QStringList paths;
    for (const auto &entry : QDirListing(folder, Flag::Recursive | Flag::IncludeHidden)) {
        const DocumentId id = world.find(entry.filePath());
        if ((id < 0 || world[id].role() == Document::ServerFile) && (!entry.isDir() || entry.isSymLink()))
            paths.append(entry.filePath());
    }
    return paths;
}

Result<Document> readDocument(const World &world, const QString &path)
{
    return load(world, path, true).document;
}

} // namespace wj
