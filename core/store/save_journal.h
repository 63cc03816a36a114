#pragma once

#include "core/store/files.h"
#include "core/world/document.h"

/// A save of several files, or of one in place, cannot be made in one step. So its steps go into a journal
/// first, which is deleted after the last. resources/manual/binary-formats.md gives the layout.
namespace wj {

/// What a save does to one file or folder. It holds enough to be carried out, or reversed, with no world.
struct SaveStep
{
    QString path;
    FileState before;
    FileState after;
    bool isFolder = false;
    bool isInPlace = false; ///< written over, so that it keeps its hard links or its owner
    /// For a file or folder that is made or deleted: what it is to have, or had.
    std::optional<posix::Attributes> attributes;
    /// The file has changed since the save, so its journal can give neither version.
    bool isUnknown = false;

    bool isStaged() const { return after && !isFolder && !isInPlace; }
    bool holdsMarks() const;
    /// Whether these bytes could be left by stopping on the way from one version to the other.
    bool isTorn(const QByteArray &bytes) const;
};

/// A folder has no bytes, and nor has a file that cannot be read.
FileState diskState(const QString &path);

/// Midway through a save, a spoiler may be in its old place, its new one or both. So a jar of marks gets
/// those of both its versions before the first step, and its own step comes last. Other files are left alone.
Result<void> widenMarks(const SaveStep &step);
Result<StagedFile> stageStep(const SaveStep &step);
/// `staged` is needed if the step is one that is staged. A folder that still holds something is left.
Result<void> carryOutStep(const SaveStep &step, std::optional<StagedFile> &staged);
/// Those that hold the files, and what any links among them lead to.
QStringList foldersOf(const QList<SaveStep> &steps);
/// Waits until the disk has the steps. Gives the folders for which that failed.
QStringList flushSteps(const QList<SaveStep> &steps);

struct SaveJournal
{
    QStringList roots;     ///< the real paths of the worlds' folders
    QList<SaveStep> steps; ///< in the order of writing
    QString path;
    /// While this lives, the save counts as under way.
    std::shared_ptr<const posix::Hold> hold;

    /// Sets `path` and `hold`. The disk has the journal when this returns.
    Result<void> write(const QString &folder);
    /// Of a replaced file it holds only the difference, so that file is read too.
    static Result<SaveJournal> read(QByteArrayView bytes);

    /// Whether the disk holds neither all that was before nor all that was to come.
    bool isMidway() const;
    /// Whether a file or folder is in one of its worlds, or holds one.
    bool concerns(const QString &place) const;
    QStringList fileNames() const;
};

/// The saves that stopped between their first step and their last, the latest first. Journals of any others
/// that are no longer under way are deleted.
QList<SaveJournal> interruptedSaves(const QString &folder);

enum class Settlement { Finish, TakeBack, KeepAsItIs };
/// Deletes the journal once done. It writes nothing if a file has changed since, and may be killed and run
/// again.
Result<void> settle(const SaveJournal &save, Settlement settlement);

} // namespace wj
