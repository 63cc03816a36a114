#pragma once

#include "core/world/world.h"

namespace wj::circle {

/// Refuses an edit that a fresh read would not show as it was meant, gives the server a new reason to stop,
/// or puts vnums out of order. Every change that the forms, the graph and the command line make goes through
/// this.
Result<Edit> vetted(const World &world, const Result<Edit> &edit);
Result<Created> vetted(const World &world, const Result<Created> &created);

} // namespace wj::circle
