#pragma once

#include "core/text/result.h"
#include "core/world/world_files.h"

namespace wj::wolfmud {

/// A configuration on loopback, a folder for players and a zone with a start.
Result<WorldFiles> newWorld();

} // namespace wj::wolfmud
