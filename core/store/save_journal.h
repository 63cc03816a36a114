#pragma once

#include "core/store/save_steps.h"

/// A save of several files, or of one in place, cannot be made in one step. So its steps go into a journal
/// first, which is deleted after the last. resources/manual/binary-formats.md gives the layout.
namespace wj {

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
