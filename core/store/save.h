#pragma once

#include "core/store/journal.h"

namespace wj {

enum class Overwrite { IfUnchanged, Always };

struct SaveTarget
{
    DocumentId id = -1;
    QString path;
    Overwrite overwrite = Overwrite::IfUnchanged;
};
QList<SaveTarget> ownTargets(const World &world, const QList<DocumentId> &ids);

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
    QStringList notes; ///< what could not be kept or done, though the save went ahead
};

struct SaveOptions
{
    /// Where a file that must be written in place is kept meanwhile.
    QString journalFolder = Journal::usualFolder();
    /// Returning false cancels, with nothing written.
    std::function<bool(int done, int total)> progress;
};

/// Writes and deletes files as one job: every file is checked, and all new content is on the disk, before the
/// first is replaced. A file that already holds its bytes is left alone. It changes nothing in `world`, so it
/// may run on a snapshot in another thread: afterwards, call World::setSaved() for what the report lists.
SaveReport saveFiles(const World &world, const QList<SaveTarget> &targets, const SaveOptions &options = {});

} // namespace wj
