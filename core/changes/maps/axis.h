#pragma once

#include "core/changes/maps/grid.h"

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

/// Lines that are taken to be the same, by their index in each grid.
struct Pairs
{
    std::vector<int> was;
    std::vector<int> now;

    bool operator==(const Pairs &) const = default;
};

/// Gives each line of `now` one of the `offsets`, or takes it for new, so as to need the least painting. It
/// compares only their cells in the `crossing` lines.
Axis cheapestAxis(const Grid &was, const Grid &now, Qt::Orientation way, const Pairs &crossing,
                  const QList<int> &offsets);

} // namespace wj::changes::maps
