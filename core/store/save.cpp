#include "core/store/save.h"

#include "core/store/cache.h"
#include "core/store/history.h"
#include "core/store/save_journal.h"
#include "core/text/limits.h"
#include "core/world/clash_jar.h"

#include <QDir>

#include <span>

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

/// The order of writing. A record that moves is then never in neither file, and no list names a file that is
/// not there.
enum class Turn {
    MakesFolder,
    MakesFile,
    Gains,
    GainsAndLoses,
    GainsNothing,
    DeletesFile,
    DeletesFolder,
    HoldsMarks
};

/// One file on its way to the disk.
struct PendingFile
{
    const World *world = nullptr;
    SaveTarget target;
    std::optional<SaveStep> step;          ///< none if the disk agrees already
    std::optional<posix::FileStamp> stamp; ///< of what was there when it was checked
    std::optional<StagedFile> staged;
    Turn turn = Turn::GainsNothing;

    const Document &document() const { return (*world)[target.id]; }
};

Turn turnOf(const PendingFile &file)
{
    const SaveStep &step = *file.step;
    if (step.holdsMarks())
        return Turn::HoldsMarks;
    if (!step.before)
        return step.isFolder ? Turn::MakesFolder : Turn::MakesFile;
    if (!step.after)
        return step.isFolder ? Turn::DeletesFolder : Turn::DeletesFile;
    const Document &now = file.document();
    const Document old = file.world->read(now.path(), now.role(), *step.before);
    const auto bytesOf = [](const Document &document, int record) {
        return record < document.records().size() ? document.records().range(record).in(document.bytes())
                                                  : QByteArrayView();
    };
    QHash<QString, int> growth;
    for (int record = 0; record < std::max(now.records().size(), old.records().size()); ++record) {
        if (const QByteArrayView bytes = bytesOf(now, record);
            !bytes.isEmpty() && bytes == bytesOf(old, record))
            continue;
        if (record < now.records().size())
            ++growth[now.records().key(record)];
        if (record < old.records().size())
            --growth[old.records().key(record)];
    }
    if (std::ranges::none_of(growth, [](int count) { return count > 0; }))
        return Turn::GainsNothing;
    return std::ranges::any_of(growth, [](int count) { return count < 0; }) ? Turn::GainsAndLoses
                                                                            : Turn::Gains;
}

/// The entry itself, whether or not it is a link, by a path that passes through none.
QString entryPath(const QString &path)
{
    const QFileInfo file(path);
    return QDir(realPath(file.path())).filePath(file.fileName());
}

class SaveJob
{
public:
    SaveJob(const QList<WorldToSave> &worlds, const SaveOptions &options) : m_options(options)
    {
        for (const auto &[world, targets] : worlds) {
            m_journal.roots.append(realPath(world->root()));
            for (const SaveTarget &target : targets)
                m_files.push_back({world, target});
        }
    }

    SaveReport run()
    {
        if (!prepareEach(&SaveJob::check) || !prepareEach(&SaveJob::stage))
            return m_report;
        putInOrder();
        // The last look at the disk comes after all that is slow.
        const bool isReady = writeJournal() && prepareEach(&SaveJob::checkAgain) && widenAllMarks();
        const auto stopped =
            isReady ? std::ranges::find_if_not(m_files, [this](PendingFile &file) { return commit(file); })
                    : m_files.begin();
        const std::span<const PendingFile> saved(m_files.begin(), stopped);
        for (const QString &folder : flushSteps(stepsOf(saved)))
            m_report.notes.append(
                Tr::tr("%1: this folder could not be flushed, so a power cut could still undo the save.")
                    .arg(folder));
        if (!m_journal.path.isEmpty()) {
            m_report.isInterrupted = m_hasBegun && m_report.error && m_journal.isMidway();
            if (!m_report.isInterrupted)
                QFile::remove(m_journal.path);
        }
        noteInHistory(saved);
        updateCaches(saved);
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
        const QString &path = file.target.path;
        const QString &root = file.world->root();
        const Document &document = file.document();
        const bool mayBeChanged = file.target.overwrite == Overwrite::Always;
        if (isInFolder(path, root) && !QFileInfo(root).isDir())
            return fail(file, Tr::tr("%1: the world’s folder has been moved or deleted.").arg(root));
        if (document.bytes().size() > limits::fileBytes)
            return fail(
                file,
                Tr::tr("%1: this would be too large to open again. Split it into smaller files.").arg(path));
        file.stamp = posix::stampOf(path);
        SaveStep step{entryPath(path), {}, document.state(), document.role() == Document::Folder};
        const auto read = file.stamp && !step.isFolder ? readFile(path, limits::fileBytes) : QByteArray();
        if (!read && !mayBeChanged)
            return fail(file, read.error());
        if (file.stamp)
            step.before = read.value_or(QByteArray());
        if (read && step.before == step.after)
            return true;
        if (step.before == document.savedBytes())
            step.before = document.savedBytes(); // one copy in memory is enough
        if (const auto writable = step.isFolder ? checkOwnPath(path) : checkWritable(path); !writable)
            return fail(file, writable.error());
        if (const QString place = placeOutside(*file.world, file.target); !place.isEmpty()) {
            const QString news = Tr::tr("%1 leads out of the world, to %2.").arg(path, place);
            if (!file.target.mayLeaveWorld)
                return fail(file, news);
            m_report.notes.append(news);
        }
        if (!step.isFolder && !mayBeChanged
            && step.before != (path == document.path() ? document.savedBytes() : std::nullopt))
            return failAsChanged(file);
        if (!step.after) {
            step.attributes = posix::attributesOf(path);
            m_leaving.insert(document.origin(), path);
        }
        // Worldjar's own files are not written through hard links either.
        step.isInPlace =
            step.before && step.after && file.stamp->links > 1 && document.role() != Document::Settings;
        file.step = step;
        return true;
    }

    std::optional<posix::Attributes> formerAttributes(const PendingFile &file)
    {
        if (m_options.former.contains(file.target.id))
            return m_options.former[file.target.id];
        if (!m_deleted)
            m_deleted = History::deleted();
        const auto found = m_deleted->constFind(file.step->path);
        return found == m_deleted->constEnd() ? std::nullopt : std::optional(*found);
    }

    /// A file that is new to the disk is like the one that it was renamed from, or else as it once was.
    std::optional<posix::Attributes> attributesOfNew(const PendingFile &file)
    {
        const QString oldPath = m_leaving.value(file.document().origin());
        std::optional<posix::Attributes> like;
        if (!oldPath.isEmpty())
            like = posix::attributesOf(oldPath);
        else if (file.target.path == file.document().path())
            like = formerAttributes(file);
        if (!like)
            return like;
        // A link comes back only if what it leads to is sure to stay as it is.
        const auto isLinkedTo = [end = realPath(QFileInfo(file.target.path).dir().filePath(like->link))](
                                    const PendingFile &other) {
            return other.step && other.step->path == end;
        };
        if (!like->link.isEmpty() && (!oldPath.isEmpty() || std::ranges::any_of(m_files, isLinkedTo))) {
            like->link.clear();
            like->isWhole = false;
        }
        if (posix::stampOf(oldPath).value_or(posix::FileStamp()).links > 1)
            like->isWhole = false;
        return like;
    }

    bool stage(PendingFile &file)
    {
        if (file.step && !file.step->before)
            file.step->attributes = attributesOfNew(file);
        if (!file.step || !file.step->isStaged())
            return true;
        auto staged = stageStep(*file.step);
        if (!staged)
            return fail(file, staged.error());
        if (!file.stamp && !staged->hasModelsAttributes())
            m_report.notes.append(
                Tr::tr("%1 is a new file, without the links or the owner that it had before.")
                    .arg(file.document().fileName()));
        // Only root may give a file away, but anyone who may write to it can leave it its owner.
        file.step->isInPlace = file.stamp && !staged->hasModelsAttributes();
        if (!file.step->isInPlace)
            file.staged = std::move(*staged);
        return true;
    }

    void putInOrder()
    {
        if (stepsOf(m_files).size() < 2)
            return;
        for (PendingFile &file : m_files) {
            if (file.step)
                file.turn = turnOf(file);
        }
        std::ranges::stable_sort(m_files, {}, [](const PendingFile &file) {
            const qsizetype depth = file.turn == Turn::DeletesFolder ? file.target.path.size() : 0;
            return std::pair(file.turn, -depth); // contents before their folder
        });
    }

    static QList<SaveStep> stepsOf(std::span<const PendingFile> files)
    {
        QList<SaveStep> steps;
        for (const PendingFile &file : files) {
            if (file.step)
                steps.append(*file.step);
        }
        return steps;
    }

    bool writeJournal()
    {
        m_journal.steps = stepsOf(m_files);
        const auto inPlace = std::ranges::find_if(
            m_files, [](const PendingFile &file) { return file.step && file.step->isInPlace; });
        const bool isNeeded =
            inPlace != m_files.end() || std::ranges::count(m_journal.steps, false, &SaveStep::isFolder) > 1;
        const Result<void> written = isNeeded ? m_journal.write(m_options.journalFolder) : Result<void>();
        if (written)
            return true;
        if (inPlace != m_files.end())
            return fail(*inPlace,
                        Tr::tr("%1: to keep its links and owner, this file must be written in place, "
                               "and that is not safe without a journal. %2")
                            .arg(inPlace->target.path, written.error()));
        if (std::ranges::count(m_files, Turn::GainsAndLoses, &PendingFile::turn) > 1)
            return fail(
                *std::ranges::find(m_files, Turn::GainsAndLoses, &PendingFile::turn),
                Tr::tr("These files may be trading records, and that is not safe without a journal. %1")
                    .arg(written.error()));
        // The order alone keeps every record, and work that cannot be saved is at greater risk.
        m_report.notes.append(
            Tr::tr("Saved without a journal, as %1 cannot be written to.").arg(m_options.journalFolder));
        return true;
    }

    /// Staging many files takes long enough for another program to get in between.
    bool checkAgain(PendingFile &file)
    {
        const bool matters =
            file.step && !file.step->isFolder && file.target.overwrite == Overwrite::IfUnchanged;
        return !matters || posix::stampOf(file.target.path) == file.stamp || failAsChanged(file);
    }

    bool widenAllMarks()
    {
        m_hasBegun = true;
        return m_journal.steps.size() < 2
               || std::ranges::all_of(
                   m_files,
                   [this](const PendingFile &file) {
                       const Result<void> widened = file.step ? widenMarks(*file.step) : Result<void>();
                       return widened || fail(file, widened.error());
                   });
    }

    bool commit(PendingFile &file)
    {
        if (const auto done = file.step ? carryOutStep(*file.step, file.staged) : Result<void>(); !done)
            return fail(file, done.error());
        if (file.step && file.step->after && isClashJar(*file.world, file.target.path)) {
            if (const auto ignored = keepClashesOutOfGit(*file.world); !ignored)
                m_report.notes.append(ignored.error());
        }
        if (file.step && !file.step->after && QFileInfo::exists(file.target.path))
            m_report.notes.append(Tr::tr("%1 still holds something, so it was left.").arg(file.target.path));
        m_report.saved.append(file.target);
        return true;
    }

    void noteInHistory(std::span<const PendingFile> saved)
    {
        QHash<const World *, QList<History::Replacement>> worlds;
        History::Deleted deleted;
        for (const PendingFile &file : saved) {
            if (file.step && !file.step->after && file.step->attributes)
                deleted.insert(file.step->path, *file.step->attributes);
            if (file.step && !file.step->isFolder)
                worlds[file.world].append({file.target.path, file.step->before, file.step->after});
        }
        for (const auto &[world, files] : worlds.asKeyValueRange()) {
            if (const auto noted = History::noteSave(*world, files); !noted)
                m_report.notes.append(noted.error());
        }
        if (const auto noted = History::noteDeleted(deleted); !noted)
            m_report.notes.append(noted.error());
    }

    void updateCaches(std::span<const PendingFile> saved)
    {
        qsizetype total = 0;
        for (const PendingFile &file : saved)
            total += file.document().bytes().size();
        for (const PendingFile &file : saved) {
            const Document &document = file.document();
            World asSaved = *file.world;
            // A copy saved outside the world gets no cache: nothing would ever look for it.
            if (!isInFolder(file.target.path, asSaved.root()) || document.role() == Document::Settings)
                continue;
            if (file.target.path != document.path())
                asSaved.setPath(file.target.id, file.target.path);
            const bool gainsByIt =
                !std::holds_alternative<cache::PlainText>(cache::contentOf(asSaved, file.target.id));
            if (!document.exists() || !gainsByIt || total > limits::cachedSaveBytes)
                cache::remove(asSaved.root(), file.target.path);
            else if (const auto refreshed = cache::refresh(asSaved, file.target.id); !refreshed)
                m_report.notes.append(
                    Tr::tr("Saved, but the cache was not refreshed. %1").arg(refreshed.error()));
        }
        m_report.notes.removeDuplicates();
    }

    const SaveOptions &m_options;
    std::vector<PendingFile> m_files;
    SaveJournal m_journal;
    QHash<QString, QString> m_leaving;         ///< the paths to be deleted, by their origin
    std::optional<History::Deleted> m_deleted; ///< read when first needed
    int m_done = 0;
    bool m_hasBegun = false; ///< to change the disk
    SaveReport m_report;
};

} // namespace

QList<SaveTarget> ownTargets(const World &world, const QList<DocumentId> &ids)
{
    return mapped(ids, [&](DocumentId id) { return SaveTarget{id, world[id].path()}; });
}

QString placeOutside(const World &world, const SaveTarget &target)
{
    const Document &document = world[target.id];
    if (document.role() == Document::Settings || !isInFolder(target.path, world.root()))
        return {};
    // Deleting a link leaves what it leads to.
    return placeOutside(world.root(), document.exists() ? target.path : QFileInfo(target.path).path());
}

FormerAttributes attributesOnDisk(const World &world, const QList<DocumentId> &ids)
{
    FormerAttributes found;
    for (const DocumentId id : ids) {
        if (const auto attributes = posix::attributesOf(world[id].path()))
            found.insert(id, *attributes);
    }
    return found;
}

SaveReport saveFiles(const World &world, const QList<SaveTarget> &targets, const SaveOptions &options)
{
    return saveWorlds({{&world, targets}}, options);
}

SaveReport saveWorlds(const QList<WorldToSave> &worlds, const SaveOptions &options)
{
    return SaveJob(worlds, options).run();
}

} // namespace wj
