#pragma once

#include "core/changes/records/tree.h"

namespace wj::changes {

/// A thing that is taken from one place and put in another is two changes to the files, and one to its
/// author. This finds those that the other side also moved, changed or removed, and has one side win both
/// halves. Likewise for new pieces in different places that make the same claim.
void settleMoves(std::deque<FileTree> &files, Arbiter &arbiter);

} // namespace wj::changes
