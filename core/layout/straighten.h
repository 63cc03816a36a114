#pragma once

#include <QList>
#include <QPoint>

#include <optional>

namespace wj {

/// A way between two rooms, by their indexes, that should be drawn as a straight line.
struct Corridor
{
    int from = 0;
    int to = 0;
    QPoint step;
};

/// Writers join rooms by direction and take no heed of distance, so a zone seldom fits a grid of equal steps.
/// This lengthens corridors until as many as can be run straight and clear of other rooms. `cells` is where
/// equal steps would put each room. A room that can only share a cell gets none.
QList<std::optional<QPoint>> straighten(const QList<QPoint> &cells, const QList<Corridor> &corridors);

} // namespace wj
