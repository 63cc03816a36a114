#pragma once

#include "core/world/game.h"

#include <QPoint>

#include <stop_token>

namespace wj {

/// A zone's rooms and exits. It names records by id, so it stays usable while a fresher one is being made.
struct RoomGraph
{
    struct Exit
    {
        Direction direction = Direction::North;
        int room = -1; ///< an index into `rooms`, for an exit that stays in the zone
        bool leavesZone = false;
        bool hasDoor = false;
        RecordId target = RecordId::None;
        RecordId door = RecordId::None;
        QString label;

        /// It is written down, and leads nowhere yet.
        bool isUnfinished() const { return target == RecordId::None && label.isEmpty(); }
    };
    struct Room
    {
        RecordId id = RecordId::None;
        Outline outline;
        QList<Exit> exits;
    };

    QList<Room> rooms;
    QHash<RecordId, int> indexes;
};
/// After a stop, the result is empty.
RoomGraph roomGraphOf(const World &world, DocumentId zone, const std::stop_token &stop = {});

/// The grid cell of each room. No two rooms share a cell.
using RoomCells = QHash<RecordId, QPoint>;

/// Lays rooms out by compass direction, with north at the top. The same zone always gives the same picture.
/// Rooms in `arranged`, by key, stay where they were put.
RoomCells layOutRooms(const RoomGraph &graph, const QHash<QString, QPoint> &arranged = {});

/// The room drawn one step that way, unless it belongs to another floor.
RecordId roomNextDoor(const RoomGraph &graph, const RoomCells &cells, RecordId room, Direction direction);

/// One exit, or an exit and its way back, and how best to draw it.
struct Link
{
    enum Form {
        Straight, ///< the target lies that way, with no room between
        Curved,   ///< the target is next door, but some other way
        Stub,     ///< a label says where it leads, as a line would cross the map
    };
    RecordId room = RecordId::None;
    RoomGraph::Exit exit;          ///< with the door of either side
    std::optional<Direction> back; ///< when this link also stands for the exit back
    Form form = Stub;

    /// The side of the target at which it ends.
    Direction arrival() const { return back.value_or(opposite(exit.direction)); }
};
QList<Link> linksOf(const RoomGraph &graph, const RoomCells &cells);

} // namespace wj
