#pragma once

#include "core/map/cells.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

namespace wj {

/// Refuses a level that is missing, or whose rows cannot be trusted to be where they seem.
Result<void> checkEditable(const MapFile &map, int z);
/// Refuses a row that the game would take for something else.
Result<void> checkRow(QByteArrayView row, int y);

/// Writes `cells` into level `z`, changing no other cell's place or bytes.
///
/// Painting past an edge grows the level, with void up to the new cell; west and north lower the header's
/// offset. Void painted where there is no cell changes nothing. Anything that would stop the game's loader,
/// or turn a row into a comment or a header, is refused.
Result<Splices> paintCells(const MapFile &map, int z, const Cells &cells, const Legend &legend);

} // namespace wj
