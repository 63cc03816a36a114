#pragma once

#include "core/changes/maps/axis.h"

namespace wj::changes::maps {

/// Which row and column of a level is which in a later version.
struct Alignment
{
    Axis columns;
    Axis rows;
    /// Whether most cells of both versions are paired, and nearly all of those are the same.
    bool isClose = false;

    QPoint shift() const { return {columns.shift, rows.shift}; }
    QPoint placeOf(QPoint cell) const { return {columns.placeOf(cell.x()), rows.placeOf(cell.y())}; }
};

/// The account that needs the least painting besides, in time that grows with the number of cells.
Alignment align(const Grid &was, const Grid &now);
/// Levels that are too large to hold count as not having moved.
Alignment align(const Level &was, const Level &now);

} // namespace wj::changes::maps
