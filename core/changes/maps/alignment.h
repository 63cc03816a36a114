#pragma once

#include "core/changes/maps/grid.h"

/// Which row and column of a level is which in a later version.
///
/// A *line* is a row or a column, and is known by its coordinate in the old version. A *seam* is where lines
/// were inserted or deleted. Growing and cropping make no seam, as they leave every cell where it was.
namespace wj::changes::maps {

/// As in Reshape: `count` lines go before line `at`, and a negative count deletes from there on.
struct Seam
{
    int at = 0;
    int count = 0;

    bool deletes(int line) const { return line >= at && line < at - count; }
    bool operator==(const Seam &) const = default;
};

/// What became of the rows, or of the columns.
struct Axis
{
    int shift = 0;
    QList<Seam> seams;
    /// Lines that were deleted, or that could as well have gone elsewhere, as in a run of equal ones.
    QList<Span> doubts;

    bool isStill() const { return shift == 0 && seams.isEmpty(); }
    bool deletes(int line) const;
    /// The new coordinate of this line or, if it was deleted, of the next that was not.
    int placeOf(int line) const;
    /// The line that has this new coordinate, or that it was inserted before.
    int lineAt(int place) const;
};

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

} // namespace wj::changes::maps
