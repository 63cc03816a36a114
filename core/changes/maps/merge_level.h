#pragma once

#include "core/changes/maps/level_text.h"
#include "core/changes/maps/merge_cells.h"

namespace wj::changes::maps {

struct MergedLevel
{
    QByteArrayList parts;
    MergedCells cells;
};

/// Merges a level that all three versions have, and puts it at `z`. `pins` are in each version's coordinates.
/// Nothing if the result cannot be written so that the game reads it as meant.
std::optional<MergedLevel> mergeLevel(const Versions<LevelText> &texts, int z,
                                      const Versions<QList<QPoint>> &pins, const Legend &legend,
                                      const Referee &referee);

} // namespace wj::changes::maps
