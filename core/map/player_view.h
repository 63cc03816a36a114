#pragma once

#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

namespace wj {

/// The map as players see it, for drawing: glyphs as the game shows them, no spawns, and void for all that is
/// out of sight, be it solid rock or a room behind a secret door. A level with nothing in sight is left out.
///
/// What lies behind a secret is judged from `start`, or else from the largest stretch of ground.
Result<MapFile> playersView(const MapFile &map, const Legend &legend, std::optional<MapPosition> start = {});

} // namespace wj
