#pragma once

#include "core/changes/git/unfinished.h"
#include "core/changes/merge/unsettled.h"

/// Bringing unsaved work together with what other programs left on the disk.
///
/// This is always a merge of whole worlds. A file with no unsaved work may hold the other half of a move, or
/// a renumbering that the unsaved work must follow.
namespace wj::changes {

/// What the merge of files with git's markers came to. It is nobody's work, and stands in for the disk's
/// bytes for as long as those are unchanged.
struct Reading
{
    Files written;
    Files meant;
    std::optional<git::Unfinished> unfinished;
};

struct CatchUp
{
    Outcome outcome;
    Reading reading;
    bool isPlain = false; ///< it clashes with nothing, and leaves each file just as one side has it
};

/// Whether any file is behind the disk.
bool needsCatchingUp(const World &world);
/// Whether that only takes reloading, as there is no unsaved work and there are no markers.
bool needsOnlyReloading(const World &world);

/// `reading` is the one from the last time. Any thread may call it.
Result<CatchUp> catchUp(const World &world, const Reading &reading, const Choices &choices = {},
                        const QList<Unsettled> &known = {});

/// With every file as `version` gives it, such as Document::savedBytes.
World worldAs(const World &world, const FileState &(Document::*version)() const);
/// With any merge that git left unfinished made, and its clashes in the jar.
World withMarkersMerged(const World &world);

} // namespace wj::changes
