#pragma once

#include "core/map/cells.h"
#include "core/map/reshape/reshape.h"
#include "core/world/pins.h"
#include "core/world/world.h"

/// Map edits that carry pins, bosses, lairs and artifacts with their cells.
namespace wj {

/// Moves, flips or turns the selected cells step by step, leaving void behind. Only the last step lands.
Result<Edit> transformCells(const World &world, DocumentId map, int z, const Cells &selection,
                            const QList<CellTransform> &steps);
/// Shifts a whole level, and gives it another z.
Result<Edit> moveLevel(const World &world, DocumentId map, int z, QPoint offset, int newZ);
/// Refused if a pin, a boss or an artifact would lose its cell.
Result<Edit> reshapeLevel(const World &world, DocumentId map, int z, const Reshape &reshape);

/// Cells that were cut out. What stood on them waits there until they are pasted.
struct CutCells
{
    DocumentId map = -1;
    int z = 0;
    Cells cells;
    QList<CellTransform> steps; ///< from where they were to where they go
};
/// Paints, and brings over what stood on those of the cut cells that are still void.
Result<Edit> pasteCells(const World &world, DocumentId map, int z, const Cells &painted, const CutCells &cut);

Result<Edit> setPin(const World &world, const Pin &pin);
Result<Edit> removePin(const World &world, RecordAddress room);
/// A new location in `zone`, named after what the cell holds and pinned to it.
Result<Created> describeCell(const World &world, DocumentId zone, DocumentId map, MapPosition position);

} // namespace wj
