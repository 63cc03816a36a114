#pragma once

#include "core/changes/versions.h"
#include "core/store/history.h"
#include "core/text/merge.h"

#include <stop_token>

/// Saved work that another program has written over, as a server does that saves a zone from its old copy.
///
/// A write loses an edit if one of its differences takes back one that a save made. They are compared as
/// Review lists them, so the style in which the file was written does not count. An edit is first followed
/// to where its record or its cells are in the written version.
namespace wj::review {

/// What one write dropped from one file.
struct Loss
{
    QString path;
    qint64 time = 0;        ///< of that write
    FileState before;       ///< the first of the saves that it lacks
    FileState saved;        ///< all that the write replaced, so that no later save is left out
    QStringList titles;     ///< of the records and levels concerned
    QStringList untouched;  ///< the files that are known not to have changed since `saved` was written
    bool isInWorld = false; ///< only the disk lacks it now
};

/// Newest first. It closes each write that turns out to have dropped nothing which the disk still lacks, or
/// only what another branch in git holds.
QList<Loss> lostWork(const World &world, History &history, const std::stop_token &stop = {});
/// One sentence.
QString newsOf(const QList<Loss> &losses);

/// For merging back, with the saved work as theirs. The losses are of different files.
Versions<World> versionsWith(const World &world, const QList<Loss> &losses);

} // namespace wj::review
