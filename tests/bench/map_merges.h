#pragma once

namespace wj::bench {

/// Processor milliseconds to merge a square level of about this many cells, into which one side inserted a
/// column, and on which the other painted. Infinite if the result is not that of making both changes.
double mergeReshapedLevel(int cells);

} // namespace wj::bench
