#pragma once

#include "core/layout/layout.h"

namespace wj {

/// Where a zone's rooms are drawn: floor below floor, in line with their stairs.
struct FloorPlan
{
    RoomGraph graph;
    RoomCells cells;
    QList<int> floors; ///< in the order of the graph's rooms

    struct Spot
    {
        QPoint cell;
        int floor = 0;
    };
    QHash<RecordId, Spot> vacated; ///< by deleted rooms, which undo may bring back
    RoomCells stored;              ///< the cells that the user chose

    int floorOf(RecordId room) const { return floors.value(graph.indexes.value(room, -1)); }
};

/// Rooms in `arranged`, by key, stay where they were put.
///
/// Given the plan from `before` an edit, every room that it has keeps its cell and its floor, with three
/// exceptions. Floors slide aside, each as a whole, when another grows up to them. And the plan is made
/// afresh when `arranged` has been emptied, or when only that lets a new exit between two old rooms be drawn
/// truly.
FloorPlan planFloors(const RoomGraph &graph, const QHash<QString, QPoint> &arranged = {},
                     const FloorPlan &before = {});

} // namespace wj
