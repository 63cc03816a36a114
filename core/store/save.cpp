#include "core/store/save.h"

#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/system/posix.h"
#include "core/text/limits.h"
#include "core/world/clash_jar.h"

#include <QDir>

namespace wj {
namespace {

/// One person's unsettled clashes are not for sharing, and nor is the file that says so.
Result<void> keepClashesOutOfGit(const World &world)
{
    const QString path = world.settingsPath(u".gitignore"_s);
    const QByteArray line = '/' + QByteArray(clashJarName.latin1());
    const QByteArray old = readFile(path, limits::fileBytes).value_or("/.gitignore");
    return old.contains(line) ? Result<void>() : writeFile(path, old.trimmed() + '\n' + line + '\n');
}

/// One file on its way to the disk.
struct PendingFile
{
    enum Method { Nothing, Replace, InPlace, Delete, MakeFolder };

    SaveTarget target;
    Method method = Nothing;
    std::optional<posix::FileStamp> stamp; ///< of what was there when it was checked
    std::optional<StagedFile> staged;
};

class SaveJob
{
public:
    SaveJob(const World &world, const SaveOptions &options)
        : m_world(world), m_options(options), m_guard(options.journalFolder)
    {
    }

    SaveReport run(const QList<SaveTarget> &targets)
    {
        for (const SaveTarget &target : targets)
            m_files.push_back({target});
        // Deleting comes last, so that a file that moves is never in neither place.
        std::ranges::stable_partition(
            m_files, [this](const PendingFile &file) { return m_world[file.target.id].exists(); });
        const auto deleted = std::ranges::find_if(
            m_files, [this](const PendingFile &file) { return !m_world[file.target.id].exists(); });
        std::ranges::sort(deleted, m_files.end(), std::greater(), [](const PendingFile &file) {
            return file.target.path;
        }); // contents before their folder
        if (prepareEach(&SaveJob::check) && prepareEach(&SaveJob::stage) && prepareEach(&SaveJob::checkAgain)
            && guardInPlaceWrites())
            std::ignore = std::ranges::all_of(m_files, [this](PendingFile &file) { return commit(file); });
        if (!m_hasTornFile)
            m_guard.clear();
        flushFolders();
        updateCaches();
        return m_report;
    }

private:
    bool prepareEach(bool (SaveJob::*step)(PendingFile &))
    {
        constexpr int steps = 3;
        return std::ranges::all_of(m_files, [&](PendingFile &file) {
            const bool goesOn =
                !m_options.progress || m_options.progress(m_done++, steps * int(m_files.size()));
            return goesOn && (this->*step)(file);
        });
    }

    bool fail(const PendingFile &file, const QString &message)
    {
        m_report.error = {file.target, message};
        return false;
    }

    bool failAsChanged(const PendingFile &file)
    {
        const QString message =
            QFileInfo::exists(file.target.path)
                ? Tr::tr("%1: another program changed this file after it was read.")
                : Tr::tr("%1: another program deleted or moved this file after it was read.");
        m_report.error = {file.target, message.arg(file.target.path), true};
        return false;
    }

    bool check(PendingFile &file)
    {
        const auto &[id, path, overwrite] = file.target;
        const Document &document = m_world[id];
        if (isInFolder(path, m_world.root()) && !QFileInfo(m_world.root()).isDir())
            return fail(file,
                        Tr::tr("%1: the world’s folder has been moved or deleted.").arg(m_world.root()));
        if (document.bytes().size() > limits::fileBytes)
            return fail(
                file,
                Tr::tr("%1: this would be too large to open again. Split it into smaller files.").arg(path));
        file.stamp = posix::stampOf(path);
        if (document.role() == Document::Folder) {
            if (file.stamp.has_value() != document.exists())
                file.method = document.exists() ? PendingFile::MakeFolder : PendingFile::Delete;
            return true;
        }
        const auto read = readFile(path, limits::fileBytes);
        const FileState onDisk = read ? FileState(*read) : std::nullopt;
        if (file.stamp && !read && overwrite == Overwrite::IfUnchanged)
            return fail(file, read.error());
        if (onDisk == document.state() && file.stamp.has_value() == document.exists())
            return true;
        if (const auto writable = checkWritable(path); !writable)
            return fail(file, writable.error());
        if (overwrite == Overwrite::IfUnchanged
            && onDisk != (path == document.path() ? document.savedBytes() : std::nullopt))
            return failAsChanged(file);
        if (document.exists()) {
            file.method = file.stamp && file.stamp->links > 1 ? PendingFile::InPlace : PendingFile::Replace;
        } else {
            file.method = PendingFile::Delete;
            m_leaving.insert(document.origin(), path);
        }
        return true;
    }

    bool stage(PendingFile &file)
    {
        if (file.method != PendingFile::Replace)
            return true;
        const Document &document = m_world[file.target.id];
        const QString model = file.stamp ? file.target.path : m_leaving.value(document.origin());
        auto staged = StagedFile::write(file.target.path, document.bytes(), model);
        if (!staged)
            return fail(file, staged.error());
        const bool wasLinked =
            QFileInfo(model).isSymLink() || posix::stampOf(model).value_or(posix::FileStamp()).links > 1;
        if (!file.stamp && (wasLinked || !staged->hasModelsAttributes()))
            m_report.notes.append(
                Tr::tr("%1 is a new file, without the links or the owner that it had under its old name.")
                    .arg(document.fileName()));
        // Only root may give a file away, but anyone who may write to it can leave it its owner.
        if (staged->hasModelsAttributes() || !file.stamp)
            file.staged = std::move(*staged);
        else
            file.method = PendingFile::InPlace;
        return true;
    }

    /// Staging many files takes long enough for another program to get in between.
    bool checkAgain(PendingFile &file)
    {
        const bool matters = file.method != PendingFile::Nothing
                             && file.target.overwrite == Overwrite::IfUnchanged
                             && m_world[file.target.id].role() != Document::Folder;
        return !matters || posix::stampOf(file.target.path) == file.stamp || failAsChanged(file);
    }

    bool guardInPlaceWrites()
    {
        World asWritten = m_world;
        QList<DocumentId> ids;
        const PendingFile *first = nullptr;
        for (const PendingFile &file : m_files) {
            if (file.method != PendingFile::InPlace)
                continue;
            asWritten.setPath(file.target.id, file.target.path);
            asWritten.setSaved(file.target.id,
                               readFile(file.target.path, limits::fileBytes).value_or(QByteArray()));
            ids.append(file.target.id);
            first = first ? first : &file;
        }
        const auto guarded = first ? m_guard.guard(asWritten, ids) : Result<void>();
        return guarded
               || fail(*first, Tr::tr("%1: to keep its links and owner, this file must be written in place, "
                                      "and that is not safe without a journal. %2")
                                   .arg(first->target.path, guarded.error()));
    }

    Result<void> writeInPlace(const SaveTarget &target)
    {
        const auto old = readFile(target.path, limits::fileBytes);
        const auto written = overwriteInPlace(target.path, m_world[target.id].bytes());
        if (written || old == readFile(target.path, limits::fileBytes)
            || (old && overwriteInPlace(target.path, *old)))
            return written;
        m_hasTornFile = true;
        return refuse(
            written.error() + u' '
            + Tr::tr("It is half written. The editor will offer to restore it when it next starts."));
    }

    Result<void> commitFolder(const PendingFile &folder)
    {
        const QString &path = folder.target.path;
        if (folder.method == PendingFile::MakeFolder && !QDir().mkpath(path))
            return refuse(Tr::tr("%1: this folder cannot be made.").arg(path));
        if (folder.method == PendingFile::Delete && !QDir().rmdir(path))
            m_report.notes.append(Tr::tr("%1 still holds something, so it was left.").arg(path));
        return {};
    }

    bool commit(PendingFile &file)
    {
        const QString &path = file.target.path;
        Result<void> done;
        if (file.method == PendingFile::Replace)
            done = file.staged->commit();
        else if (file.method == PendingFile::InPlace)
            done = writeInPlace(file.target);
        else if (m_world[file.target.id].role() == Document::Folder)
            done = commitFolder(file);
        else if (QFile doomed(path); file.method == PendingFile::Delete && !doomed.remove())
            done = refuse(Tr::tr("%1: cannot be deleted: %2.").arg(path, doomed.errorString()));
        if (!done)
            return fail(file, done.error());
        if (file.method != PendingFile::Nothing)
            m_changedFolders << QFileInfo(path).absolutePath() << QFileInfo(path).canonicalPath();
        if (file.method == PendingFile::Replace && isClashJar(m_world, path)) {
            if (const auto ignored = keepClashesOutOfGit(m_world); !ignored)
                m_report.notes.append(ignored.error());
        }
        m_report.saved.append(file.target);
        return true;
    }

    void flushFolders()
    {
        for (const QString &folder : std::as_const(m_changedFolders)) {
            if (QDir::isAbsolutePath(folder) && QFileInfo::exists(folder) && !posix::flushFolder(folder))
                m_report.notes.append(
                    Tr::tr("%1: this folder could not be flushed, so a power cut could still undo the save.")
                        .arg(folder));
        }
    }

    void updateCaches()
    {
        World asSaved = m_world;
        qsizetype total = 0;
        for (const SaveTarget &target : std::as_const(m_report.saved)) {
            asSaved.setPath(target.id, target.path);
            total += m_world[target.id].bytes().size();
        }
        for (const SaveTarget &target : std::as_const(m_report.saved)) {
            const Document &document = m_world[target.id];
            // A copy saved outside the world gets no cache: nothing would ever look for it.
            if (!isInFolder(target.path, m_world.root()) || document.role() == Document::Settings)
                continue;
            const bool gainsByIt = document.isMap() || document.records().jar();
            if (!document.exists() || !gainsByIt || total > limits::cachedSaveBytes)
                QFile::remove(cache::pathFor(m_world.root(), target.path));
            else if (const auto refreshed = cache::refresh(asSaved, target.id); !refreshed)
                m_report.notes.append(
                    Tr::tr("Saved, but the cache was not refreshed. %1").arg(refreshed.error()));
        }
    }

    const World &m_world;
    const SaveOptions &m_options;
    std::vector<PendingFile> m_files;
    Journal m_guard;
    QHash<QString, QString> m_leaving; ///< the paths to be deleted, by their origin
    bool m_hasTornFile = false;
    QSet<QString> m_changedFolders;
    int m_done = 0;
    SaveReport m_report;
};

} // namespace

QList<SaveTarget> ownTargets(const World &world, const QList<DocumentId> &ids)
{
    QList<SaveTarget> targets;
    for (const DocumentId id : ids)
        targets.append({id, world[id].path()});
    return targets;
}

SaveReport saveFiles(const World &world, const QList<SaveTarget> &targets, const SaveOptions &options)
{
    return SaveJob(world, options).run(targets);
}

} // namespace wj
