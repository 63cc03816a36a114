#pragma once

#include "core/changes/review/habits.h"
#include "core/changes/versions.h"

#include <stop_token>

namespace wj::review {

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

} // namespace wj::review
