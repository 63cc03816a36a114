#pragma once

#include "core/world/game.h"

namespace wj {

/// Edits jars whose fields mean nothing to any game: Worldjar's own settings, and whatever a world with no
/// game holds.
const Game &plainJars();

} // namespace wj
