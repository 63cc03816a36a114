#pragma once

#include "core/changes/clash.h"
#include "core/changes/versions.h"

/// What git asks of a merge driver: to merge one file, when the right result may depend on all the others.
namespace wj::git {

struct FileMerge
{
    Merged file; ///< with markers round the lines that depend on which side is preferred
    QList<changes::Clash> clashes;
    QStringList notes;
    QString doubt; ///< why it is a conflict even apart from any clashes. Its first marker says so too.
};

/// While git is merging the world, gives this file of the merge of git's three whole worlds. It is a conflict
/// if that merge changes a file which git would take from one side unasked. Nothing if git does not show what
/// it is merging.
std::optional<FileMerge> mergeInWorld(const World &world, const QString &path,
                                      const Versions<QByteArray> &files, const changes::Choices &choices);

/// Merges a file with no knowledge of the others, so it is a conflict where they could change the result.
/// `empty` gives the game and the root.
FileMerge mergeAlone(const World &empty, const QString &path, const Versions<QByteArray> &files,
                     const changes::Choices &choices, bool othersAreMergedToo);

/// Refuses a rebase in which some commit would come out wrong, with no file for git to ask the driver about.
Result<void> rehearseRebase(const World &world, const QString &upstream, const QString &branch);

} // namespace wj::git
