#pragma once

#include "core/text/result.h"
#include "core/world/world_files.h"

namespace wj {

/// Writes a new world, creating its folder if need be. It replaces nothing and joins no other world's
/// folders: it refuses if any of its top-level names is taken. A failure leaves none of its files behind.
Result<void> writeNewWorld(const QString &folder, const WorldFiles &files);

} // namespace wj
