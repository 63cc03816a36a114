#pragma once

#include "core/changes/git/commit.h"

namespace wj::git {

/// What git is merging into the files that it had checked out.
struct Operation
{
    enum Kind {
        Merge,
        Rebase,
        CherryPick,
        Revert,
        Stash,
        Unrecorded, ///< one commit's change, of which git keeps no note, as with `cherry-pick --no-commit`
    };
    Kind kind = Merge;
    QString base; ///< a revision. A merge has none, as it goes by the common ancestors.
    QString theirs;
};

/// The operation that asks for these files to be merged. Git leaves no note of some operations, and stale
/// notes of others, so each that is possible is held against the files. With no files, only a merge is found.
std::optional<Operation> operationBehind(const Repository &repository, const Versions<Tree> &files);

/// The world's files in each version.
Result<Versions<Files>> versionsOf(Reader &reader, const Operation &operation, const Tree &ours);
/// Has each version list the same paths, with no state for those that it lacks.
Result<Versions<Files>> allOf(const Versions<Result<Files>> &read);

Versions<FileState> statesOf(const Versions<Files> &files, const QString &path);
Files statesIn(const World &world, Files paths);
Versions<World> worldsOf(const World &world, const Versions<Files> &files);

} // namespace wj::git
