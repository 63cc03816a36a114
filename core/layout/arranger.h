#pragma once

#include "core/world/direction.h"

#include <QHash>
#include <QRect>

namespace wj {

/// An exit to another room of the same plane, by that room's index.
struct PlaneExit
{
    Direction direction = Direction::North;
    int room = 0;
};

/// A cell of its own for each room, by compass direction. The `fixed` rooms keep theirs. `others` are areas
/// that an unconnected room should keep away from. `columns` has, by room, those in which stairs arrive.
QList<QPoint> arrangeOnPlane(const QList<QList<PlaneExit>> &exits, const QList<std::pair<int, QPoint>> &fixed,
                             const QHash<int, int> &columns, const QList<QRect> &others = {});

/// Whether no empty row or column parts two areas of cells.
bool touch(const QRect &one, const QRect &other);
QRect boundsOfCells(const QList<QPoint> &cells);

} // namespace wj
