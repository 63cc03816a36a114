#pragma once

#include "core/map/cells.h"
#include "core/map/reshape/reshape.h"
#include "core/map/ways.h"
#include "core/world/pins.h"
#include "core/world/world.h"

/// Map edits that carry pins, Cell rows, bosses, lairs and artifacts with their cells.
namespace wj {

/// Moves, flips or turns the selected cells step by step, leaving void behind. Only the last step lands.
Result<Edit> transformCells(const World &world, DocumentId map, int z, const Cells &selection,
                            const QList<CellTransform> &steps);
/// Shifts a whole level, and gives it another z.
Result<Edit> moveLevel(const World &world, DocumentId map, int z, QPoint offset, int newZ);
/// Shifts several levels as one, and raises them by that many feet.
Result<Edit> moveLevels(const World &world, DocumentId map, QList<int> heights, QPoint offset, qint64 rise);
/// With the level's Cell rows, as duplicateLevel() and deleteLevel() go with its spawns.
Result<Edit> copyLevel(const World &world, DocumentId map, int z, int newZ);
Result<Edit> removeLevel(const World &world, DocumentId map, int z);
/// A lair grows over what is inserted through it. Refused if a pin, a boss or an artifact would lose its
/// cell.
Result<Edit> reshapeLevel(const World &world, DocumentId map, int z, const Reshape &reshape);

/// Where those three edits take a map's cells.
PositionMove moveOf(int z, const Cells &selection, const QList<CellTransform> &steps);
PositionMove moveOf(const QList<int> &heights, QPoint offset, qint64 rise);
PositionMove moveOf(int z, const Reshape &reshape);

/// Cells on the clipboard. If they were cut out, what stood on them waits there until they are pasted.
struct CutCells
{
    DocumentId map = -1;
    int z = 0;
    Cells cells;
    QList<CellTransform> steps;        ///< from where they were to where they go
    std::optional<MapFile> copiedFrom; ///< their map as it then was, if they were only copied
};
/// Paints, and brings over what stood on those of the cut cells that are still void. Copied cells bring
/// copies of their bosses, lairs and artifacts.
Result<Edit> pasteCells(const World &world, DocumentId map, int z, const Cells &painted, const CutCells &cut);

Result<Edit> setPin(const World &world, const Pin &pin);
Result<Edit> removePin(const World &world, RecordAddress room);
/// A new location in `zone`, named after what the cell holds and pinned to it.
Result<Created> describeCell(const World &world, DocumentId zone, DocumentId map, MapPosition position);

} // namespace wj
