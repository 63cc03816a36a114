#pragma once

#include "core/world/game.h"

namespace wj::wolfmud {

/// WolfMUD, whose zones are record jars.
const Game &game();

} // namespace wj::wolfmud
