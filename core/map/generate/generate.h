#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

namespace wj {

/// One recipe gives one result on every machine. The three settings run from 0 to 100.
struct Recipe
{
    enum Kind { Cave, Dungeon, Island };

    Kind kind = Cave;
    quint64 seed = 1;
    int ground = 50; ///< how much is open cave, rooms or land
    int scale = 50;  ///< the size of chambers, rooms or bays
    int extras = 50; ///< pools, furnishings or forest
};
QString nameOf(Recipe::Kind kind);

// All the ground is connected, the edge is closed, and stairs from other levels get their partners.

/// Adds a level of this size at the header's x and y.
Result<Splices> generateLevel(const MapFile &map, const Header &header, QSize size, const Recipe &recipe,
                              const Legend &legend);
/// Replaces these cells of level `z`. Stairs among them stay, and bosses and artifacts keep ground to stand
/// on.
Result<Splices> generateInto(const MapFile &map, int z, const Cells &area, const Recipe &recipe,
                             const Legend &legend);

} // namespace wj
