#pragma once

#include "core/world/game.h"
#include "core/world/world_files.h"

namespace wj {

/// Writes a new world, creating its folder if need be. It replaces nothing and joins no other world's
/// folders: it refuses if any of its top-level names is taken. A failure leaves none of its files behind.
Result<void> writeNewWorld(const QString &folder, const WorldFiles &files);
/// The world of this game at a path, or one with no files yet if that is a new or an empty folder.
Result<World> openOrBeginWorld(const Game &game, const QString &path);

} // namespace wj
