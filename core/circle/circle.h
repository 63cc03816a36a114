#pragma once

#include "core/world/game.h"

namespace wj::circle {

/// tbaMUD and CircleMUD, as far as their rooms and exits.
const Game &game();

/// Whether a path is a room file, or a folder of the game's at or above its `wld`.
bool isWorld(const QString &path);

} // namespace wj::circle
