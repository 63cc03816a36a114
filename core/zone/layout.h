#pragma once

#include "core/zone/zone.h"

#include <QPoint>

namespace wj {

/// The grid cell of each room, by record. No two rooms share a cell.
using RoomCells = QHash<int, QPoint>;

/// Lays rooms out by compass direction, with north at the top. The same zone always gives the same picture.
/// Rooms in `arranged`, by Ref, stay where they were put.
RoomCells layOutRooms(const Zone &zone, const QHash<QString, QPoint> &arranged = {});

/// The room drawn one step that way, unless it belongs to another floor. -1 if there is none.
int roomNextDoor(const Zone &zone, const RoomCells &cells, int room, Direction direction);

/// One exit, or an exit and its way back, and how best to draw it.
struct Link
{
    enum Form {
        Straight, ///< the target lies that way, with no room between
        Curved,   ///< the target is next door, but some other way
        Stub,     ///< a label says where it leads, as a line would cross the map
    };
    int room = 0;
    Exit exit;
    std::optional<Direction> back; ///< when this link also stands for the exit back
    Form form = Stub;
    int door = -1;
};
QList<Link> linksOf(const Zone &zone, const RoomCells &cells);

} // namespace wj
