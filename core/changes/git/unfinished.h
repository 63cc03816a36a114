#pragma once

#include "core/changes/clash.h"
#include "core/changes/versions.h"

#include <stop_token>

namespace wj::git {

/// A merge that git began and could not finish. To finish it, merge `worlds` with `choices`, make the world
/// the result with editTo(), settle the clashes, save, and call markResolved().
///
/// Where git has a merge, rebase, cherry-pick, revert or stash pop under way, these are its three whole
/// worlds, so files that it merged cleanly but wrongly are put right too. Otherwise they are what the markers
/// say. Whatever was changed since git stopped, saved or not, is in both sides: so a file that is saved
/// without its markers counts as settled.
struct Unfinished
{
    Versions<World> worlds;
    changes::Choices choices;
    /// The side that is the user's own work. In a rebase or a stash pop, git calls that one theirs.
    changes::Side mine = changes::Side::Ours;
    QStringList notes; ///< of what was renumbered already
    QStringList paths; ///< the files that the merge is about
    QString folder;    ///< where git is to be told. Empty if it is not waiting.
    QString nextStep;  ///< a sentence on what remains after markResolved(), if anything does
};

/// Nothing if no file has markers and git is not waiting for any. A file can wait without markers, as when
/// one side deleted it. It refuses markers that do not pair up.
///
/// It only reads, but it waits for git and merges, so keep it off the interface thread.
Result<std::optional<Unfinished>> unfinishedMerge(const World &world);

/// Tells git that the files are settled, as `git add` does, and commits nothing. It refuses while one is
/// unsaved or has markers, and does nothing if git has stopped waiting.
Result<void> markResolved(const World &world, const Unfinished &unfinished);

} // namespace wj::git
