#pragma once

#include "core/map/map_file.h"

namespace wj {

class Legend;

/// Something that makes the game abandon the map half loaded.
struct MapFault
{
    enum Kind { RowBeforeHeader, BadTag, BadFire, BadBlock, Overlap };

    Kind kind = BadTag;
    ByteRange range;
    QString message; ///< the cause, and what to do
};

/// In file order. The legend says which pairs that start with `*` exist.
QList<MapFault> mapFaults(const MapFile &map, const Legend &legend);

/// The first cell, void included, that two parts of one level both hold.
std::optional<MapFault> overlapIn(const MapFile &map, int z);

} // namespace wj
