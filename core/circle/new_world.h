#pragma once

#include "core/text/result.h"
#include "core/world/world_files.h"

namespace wj::circle {

/// A small world that tbaMUD loads, as the contents of a `lib` folder.
Result<WorldFiles> newWorld();

} // namespace wj::circle
