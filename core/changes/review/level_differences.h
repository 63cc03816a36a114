#pragma once

#include "core/changes/review/difference.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj::review {

struct Reshaped
{
    MapFile map;
    Differences differences;
};

/// The old map with the new one's heights, shifts, rows and columns, so that its cells can be compared where
/// they lie. A level for which that cannot be done, or undone, is left as it was.
Reshaped reshapedLike(const MapFile &was, const MapFile &now, const Legend &legend);

void nameLevel(Difference &difference, const Header &header);

} // namespace wj::review
