#pragma once

#include "core/changes/review/difference.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj::review {

/// What `now` holds wherever the two differ. Void is the same as no cell.
Cells differingCells(const Level &was, const Level &now);
/// The map with these cells, unless that cannot be done.
Result<MapFile> withCells(MapFile map, int z, const Cells &cells, const Legend &legend);
/// Gives a difference its cells, and a picture of them in each version.
void setCells(Difference &difference, const Cells &cells, const Level &was, const Level &now);
/// The new version's bytes, with the cells of one difference as they were.
Result<QByteArray> withCellsReverted(const MapFile &old, const MapFile &now, const Difference &difference,
                                     const Legend &legend);

} // namespace wj::review
