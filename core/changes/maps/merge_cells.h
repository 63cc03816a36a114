#pragma once

#include "core/changes/maps/frame.h"
#include "core/map/legend.h"

#include <QSet>

namespace wj::changes::maps {

/// One level's cells with both sides' changes, and where each version's cells went.
struct MergedCells
{
    Frame columns;
    Frame rows;
    Grid grid;                   ///< in the merged coordinates
    Versions<QSet<QPoint>> lost; ///< the points of each side that a clash left no place for
    Versions<bool> isOverruled;  ///< whether each side lost any clash

    bool keeps(Hand hand, QPoint cell) const;
    /// The merged place of a version's cell or, if its row or column is gone, of the next.
    QPoint placeOf(Hand hand, QPoint cell) const;
};

/// `points` are each version's, in its own coordinates. Nothing if the level is too large.
std::optional<MergedCells> mergeCells(const Versions<Grid> &grids, const Versions<QList<QPoint>> &points,
                                      const Legend &legend, const Referee &referee);

} // namespace wj::changes::maps
