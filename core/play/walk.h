#pragma once

#include "core/map/passages.h"
#include "core/text/result.h"

namespace wj::play {

/// Where a player on a map ends up, falls included, or why they cannot go.
Result<MapPosition> walk(const MapFile &map, const Legend &legend, MapPosition from, QPoint step);
Result<MapPosition> climb(const MapFile &map, const Legend &legend, MapPosition from, Passage way);

} // namespace wj::play
