#pragma once

#include "core/check/findings.h"

namespace wj::wolfmud {

/// For zones, `config.wrj` and the game's other jars.
const check::GameChecks &checks();

} // namespace wj::wolfmud
