#include "core/store/exports.h"

#include "core/edits/mark_entries.h"
#include "core/store/files.h"
#include "core/store/journal.h"
#include "core/store/open.h"
#include "core/store/save_journal.h"
#include "core/text/limits.h"

#include <QDir>

namespace wj {
namespace {

/// The real folders above these files, and above each link on the way to them. Any may be a world's.
QStringList foldersAbove(const World &world, const QList<DocumentId> &files)
{
    QStringList folders{realPath(world.root())};
    for (const DocumentId id : files) {
        QSet<QString> hops; // links may run in a circle
        for (QFileInfo hop(world[id].path()); !hops.contains(hop.filePath());) {
            hops.insert(hop.filePath());
            const QString real = realPath(hop.path());
            folders << real << hop.absolutePath();
            if (hop.isSymLink())
                hop.setFile(QDir(real).filePath(hop.readSymLink()));
        }
    }
    folders.removeDuplicates();
    QStringList all;
    for (const QString &start : std::as_const(folders)) {
        for (QFileInfo folder(start); !folder.isRoot() && folder.isAbsolute(); folder.setFile(folder.path()))
            all.append(realPath(folder.filePath()));
    }
    all.removeDuplicates();
    return all;
}

/// Nothing only if there surely are no marks at `path`.
Result<FileState> marksOnDisk(const QString &path)
{
    const QFileInfo file(path);
    const QFileInfo folder(file.path());
    for (const QFileInfo &part : {folder, file}) {
        if (part.isSymLink() && !part.exists())
            return refuse(
                Tr::tr("%1 is a link to %2, which is missing.").arg(part.filePath(), part.symLinkTarget()));
    }
    if (folder.exists() && !(folder.isDir() && folder.isExecutable()))
        return refuse(Tr::tr("%1 is not a folder that can be opened.").arg(folder.filePath()));
    return file.exists() ? Result<FileState>(readFile(path, limits::fileBytes)) : FileState();
}

/// Refuses the marks of `folder` if they may be for one of these files, and yet do not count for it.
Result<void> checkMarksOf(const QString &folder, const World &world,
                          const QMultiHash<QString, DocumentId> &byRealPath)
{
    const bool isOwn = folder == realPath(world.root());
    const QString path =
        isOwn ? world.settingsPath(marks::jarName) : QDir(folder).filePath(u".worldjar/"_s + marks::jarName);
    const Result<FileState> bytes = marksOnDisk(path);
    if (!bytes)
        return refuse(Tr::tr("The spoilers cannot be read, so players get nothing. %1").arg(bytes.error()));
    const DocumentId own = isOwn ? world.find(path) : -1;
    if (isOwn && *bytes && (own < 0 || !world[own].bytesOnDisk()))
        return refuse(
            Tr::tr("%1 holds the spoilers, and could not be read. Mend it, and open the world again.")
                .arg(path));
    const Document jar =
        own < 0 ? world.read(path, Document::Settings, bytes->value_or(QByteArray())) : world[own];
    if (auto understood = marks::checkEntries(path, jar); !understood)
        return understood;
    for (int entry = 0; entry < jar.jar().size(); ++entry) {
        const QString named = marks::pathNamedBy(jar.jar()[entry], isOwn ? world.root() : folder);
        QList<DocumentId> missed = byRealPath.values(realPath(named));
        if (isOwn)
            missed.removeAll(world.find(named));
        // A file that is gone may be one of these, renamed.
        if (!missed.isEmpty() || (!isOwn && !QFileInfo::exists(named)))
            return refuse(Tr::tr("%1 holds marks for %2. Export from the folder that they were made in, "
                                 "with no link to that file.")
                              .arg(path, named));
    }
    return {};
}

} // namespace

Result<void> checkExportPath(const World &world, const QString &path)
{
    const QString real = realPath(path);
    bool isTheWorlds = QFileInfo(real).isFile() && isWorldFile(world.game(), real);
    for (DocumentId id = 0; id < world.size() && !isTheWorlds; ++id)
        isTheWorlds = realPath(world[id].path()) == real;
    if (QFileInfo(path).isSymLink())
        return refuse(
            Tr::tr("%1 is a link to %2, and nothing is exported through a link. Choose another name.")
                .arg(path, real));
    if (isTheWorlds)
        return refuse(Tr::tr("%1 is one of the world’s files. Choose another name.").arg(path));
    return {};
}

Result<void> writeExport(const World &world, const QString &path, QByteArrayView bytes)
{
    return checkExportPath(world, path).and_then([&] { return writeFile(path, bytes); });
}

Result<void> checkForPlayers(const World &world, const QList<marks::Mark> &marked)
{
    const QList<DocumentId> files = world.documents(Document::ZoneFile) + world.documents(Document::Map);
    QMultiHash<QString, DocumentId> byRealPath;
    for (const DocumentId id : files) {
        if (world[id].exists())
            byRealPath.insert(realPath(world[id].path()), id);
    }
    const QList<SaveJournal> saves = interruptedSaves(Journal::usualFolder());
    for (const QString &folder : foldersAbove(world, files)) {
        // A room may have reached its new zone before its mark did.
        if (std::ranges::any_of(saves, [&](const SaveJournal &save) { return save.roots.contains(folder); }))
            return refuse(Tr::tr("A save in %1 was cut short, so spoilers may have lost their marks. First "
                                 "finish it or take it back, in Worldjar or with “worldjar-cli recover”.")
                              .arg(folder));
        if (auto checked = checkMarksOf(folder, world, byRealPath); !checked)
            return checked;
    }
    return marks::check(world, marked);
}

} // namespace wj
