#pragma once

#include "app/grid/map_state.h"

namespace wj::bench {

/// Times reach, the generators and reshaping on the open level, which it leaves with markers and shading.
void benchMapBuilding(MapState &state);

} // namespace wj::bench
