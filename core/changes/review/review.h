#pragma once

#include "core/changes/review/difference.h"
#include "core/changes/versions.h"

#include <stop_token>

namespace wj::review {

/// Two versions that differ only in what they say, and not in their habits: the byte-order mark, the line
/// endings and the way that they end.
struct Comparable
{
    QByteArray was; ///< with the new version's habits
    QByteArray now; ///< with `closing` after it, so that offsets hold for the file itself
    /// Any last line ending or `%%` that the new version leaves out. With it, records can change places.
    QByteArray closing;
    Differences habits;
};
Comparable comparable(const QByteArray &was, const QByteArray &now, const Document &file);

/// Takes `closing` off again.
QByteArray reopened(const QByteArray &bytes, const QByteArray &closing);

/// What the unsaved changes began from.
changes::Files savedFiles(const World &world);

struct FileReview
{
    QString path;
    FileState was;
    FileState now;
    Relocations relocations; ///< of the whole world
    Comparable texts;
    Differences differences; ///< never empty
};
/// The files that differ, in order of path; one that `baseline` leaves out is not compared. Those of
/// `earlier` that are still right are not compared again.
QList<FileReview> compare(const World &world, const changes::Files &baseline,
                          const QList<FileReview> &earlier = {}, const std::stop_token &stop = {});

/// Without the uses that only follow a record to its new key, but for one in a file that has nothing else.
QList<FileReview> withoutFollowers(QList<FileReview> files);

/// The rooms that differ, or that hold something which does.
QSet<RecordId> changedRooms(const World &world, const FileReview &file);

/// Adds the document that bringing back a file needs, if the world has never had it.
void prepareToRevert(World &world, const FileReview &file);
/// Both are refused if the file has changed since it was compared.
Result<Edit> revert(const World &world, const FileReview &file, const Difference &difference);
Result<Edit> revertFile(const World &world, const FileReview &file);

/// Reverts every difference of the record or level that this one is in. `files` is the whole comparison.
Result<Edit> revertRecord(const World &world, QList<FileReview> files, const FileReview &file,
                          const Difference &difference);

} // namespace wj::review
