#pragma once

#include "core/changes/review/difference.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj::review {

/// A new height, a shift, and rows or columns that came or went are one difference each. Cells are then
/// compared where they lie in the world, so a level that grew west has not changed all over.
Differences mapDifferences(const MapFile &was, const MapFile &now, const Legend &legend);

} // namespace wj::review
