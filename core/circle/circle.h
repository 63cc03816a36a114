#pragma once

#include "core/world/game.h"

namespace wj::circle {

/// tbaMUD, CircleMUD 3.1 and the games derived from them.
const Game &game();

/// Whether a path is one of the game's files, or a folder that holds them or its `world`.
bool isWorld(const QString &path);

} // namespace wj::circle
