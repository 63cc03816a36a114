#pragma once

#include "core/store/journal.h"
#include "core/system/posix.h"

namespace wj {

enum class Overwrite { IfUnchanged, Always };

struct SaveTarget
{
    DocumentId id = -1;
    QString path;
    Overwrite overwrite = Overwrite::IfUnchanged;
    bool mayLeaveWorld = false; ///< the user has been told of placeOutside(), or named this very file
};
QList<SaveTarget> ownTargets(const World &world, const QList<DocumentId> &ids);
/// Where saving this would change a file outside the world, by way of a link. Otherwise empty.
QString placeOutside(const World &world, const SaveTarget &target);

/// What files and folders were like, for when they have gone from the disk and are written again.
using FormerAttributes = QHash<DocumentId, posix::Attributes>;
FormerAttributes attributesOnDisk(const World &world, const QList<DocumentId> &ids);

struct SaveError
{
    SaveTarget target;
    QString message;
    bool isConflict = false; ///< another program changed or deleted the file after it was read
};

struct SaveReport
{
    QList<SaveTarget> saved; ///< those that the disk now agrees with
    std::optional<SaveError> error;
    QStringList notes;          ///< what could not be kept or done, though the save went ahead
    bool isInterrupted = false; ///< it failed midway, and is now among interruptedSaves()
};

struct SaveOptions
{
    /// Where its journal is kept meanwhile.
    QString journalFolder = Journal::usualFolder();
    /// Returning false cancels, with nothing written.
    std::function<bool(int done, int total)> progress;
    FormerAttributes former;
};

/// Writes and deletes files as one job: every file is checked, and all new content is on the disk, before the
/// first is replaced. Those that gain records come first, and a SaveJournal covers the steps. A file that
/// already holds its bytes is left alone. It changes nothing in `world`, so it may run on a snapshot in
/// another thread: afterwards, call World::setSaved() for what the report lists.
SaveReport saveFiles(const World &world, const QList<SaveTarget> &targets, const SaveOptions &options = {});

struct WorldToSave
{
    const World *world = nullptr;
    QList<SaveTarget> targets;
};
/// The same, as one job across several worlds.
SaveReport saveWorlds(const QList<WorldToSave> &worlds, const SaveOptions &options = {});

} // namespace wj
