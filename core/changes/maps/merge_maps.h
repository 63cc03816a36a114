#pragma once

#include "core/changes/clash.h"
#include "core/changes/versions.h"

namespace wj::changes {

/// Leaves each map that all three versions have the same in all three: merged. Pins follow their cells.
void mergeMaps(Versions<World> &worlds, Arbiter &arbiter);

} // namespace wj::changes
