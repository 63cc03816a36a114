#pragma once

#include "core/edits/marks.h"

namespace wj {

/// What players get of one zone or map, for a builder to look over before it is published.
struct PlayersShare
{
    /// A room or a level.
    struct Part
    {
        marks::Spot spot;
        QString title;
        QString leftOut; ///< why, or how much. Empty if players get all of it.
    };

    Part whole; ///< it has no record, and cannot be marked, if it is a map or a zone without a header
    QList<Part> parts;
    MapFile view; ///< a map's playersView()

    bool isShown = false; ///< players get some of it
};

/// For `only`, which is a map or any file of a zone, or with -1 for all. `start` is that map's.
QList<PlayersShare> playersShares(const World &world, const QList<marks::Mark> &marks, DocumentId only,
                                  std::optional<MapPosition> start = {});

} // namespace wj
