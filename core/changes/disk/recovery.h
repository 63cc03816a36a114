#pragma once

#include "core/store/journal.h"
#include "core/text/merge.h"

/// Restoring after a crash is a merge: of the journal's work, which is ours, and the world as it is now.
namespace wj::changes {

/// Adds the documents that the work needs, and returns the edit for its folders, which no merge looks at.
Edit prepareRecovery(World &world, const UnsavedWork &work);

/// For a world that was prepared. Any thread may call it.
Versions<World> recoveredVersions(const World &world, const UnsavedWork &work);

} // namespace wj::changes
