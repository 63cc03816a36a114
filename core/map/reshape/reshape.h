#pragma once

#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

namespace wj {

/// A change to a level's extent. Only inserting and deleting give cells other coordinates.
struct Reshape
{
    enum Kind {
        Columns, ///< `count` copies of column `at`, less its stairs, go before it; a negative count deletes
        Rows,
        Crop,   ///< keeps what is in `box`
        Resize, ///< likewise, and fills the rest of the box with `ground`
        Trim,   ///< drops the void round the level, and at the ends of its rows
    };

    Kind kind = Trim;
    int at = 0;
    int count = 0;
    QRect box;
    Glyph ground;

    /// Where a cell goes, or nothing if it is deleted or cropped away.
    std::optional<QPoint> operator()(QPoint cell) const;
};

/// Changes only rows and offsets. reshapeLevel() takes pins and spawns along.
Result<Splices> reshapeCells(const MapFile &map, int z, const Reshape &reshape, const Legend &legend);

/// Moves every part, and the coordinates in the level's block.
Result<Splices> shiftLevel(const MapFile &map, int z, QPoint offset);

} // namespace wj
