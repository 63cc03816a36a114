#pragma once

#include "core/layout/layout.h"

#include <QMap>
#include <QRect>

namespace wj {

/// How many stairs each room lies above the main floor, in the order of the graph's rooms. The main floor is
/// that of a start room, or else the one with the most rooms. Where exits disagree, as round a hill, level
/// ones count before stairs, and two-way ones before one-way. Rooms in `known` keep that floor.
QList<int> floorsOf(const RoomGraph &graph, const QHash<RecordId, int> &known = {});

/// One for up, minus one for down, and otherwise none.
int riseOf(Direction direction);
QString floorLabel(int floor);
/// Only its number: `+2`.
QString shortFloorLabel(int floor);
/// Whether the floors' areas, in cells, all have at least `gap` rows or columns between them.
bool lieApart(const QMap<int, QRect> &areas, int gap);

} // namespace wj
