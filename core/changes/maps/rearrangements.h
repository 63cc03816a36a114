#pragma once

#include "core/changes/maps/grid.h"
#include "core/map/legend.h"

namespace wj::changes::maps {

/// A selection that was dragged, flipped or turned. Some of its cells look unchanged, and yet are others.
struct Rearrangement
{
    QRect from;
    QRect to;

    bool contains(QPoint cell) const { return from.contains(cell) || to.contains(cell); }
};

/// Those that take in any of the `watched` cells, each with the smallest boxes that account for what changed.
/// The grids have one box, and void in place of no cell.
QList<Rearrangement> rearrangementsOf(const Grid &was, const Grid &now, QRect uncropped,
                                      const QList<QPoint> &watched, const Legend &legend);

} // namespace wj::changes::maps
