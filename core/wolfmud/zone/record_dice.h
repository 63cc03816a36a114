#pragma once

#include "core/wolfmud/zone/zone.h"
#include "core/world/game.h"

namespace wj::wolfmud {

/// Its Damage as the game rolls it or, where dice were typed there, those dice beside the nearest Damage.
RecordDice diceOf(const Zone &zone, int record);

} // namespace wj::wolfmud
