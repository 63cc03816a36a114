#pragma once

#include "core/store/files.h"
#include "core/world/document.h"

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

} // namespace wj
