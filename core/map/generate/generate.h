#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

namespace wj {

/// One recipe gives one result on every machine. The three settings run from 0 to 100.
struct Recipe
{
    enum Kind { Cave, Dungeon, Island, Ruin, Town };

    Kind kind = Cave;
    quint64 seed = 1;
    int ground = 50;     ///< how much is open cave, rooms or land
    int scale = 50;      ///< the size of chambers, rooms or bays
    int extras = 50;     ///< pools, furnishings or forest
    QList<Cells> stamps; ///< the world's own, which ruins and towns use as set pieces
    Cells keptOpen;      ///< cells that must have ground, besides those of spawns
};
QString nameOf(Recipe::Kind kind);

/// The cells of a jar's record that has a line such as `Row: |[]. []|` for each row.
Cells cellsOfStamp(const Jar &jar, int record, QStringView field = u"Row");

// All the ground is connected, the edge is closed, and stairs from other levels get their partners.
// Islands and towns that fill a level make it outdoors.

/// Adds a level of this size at the header's x and y.
Result<Splices> generateLevel(const MapFile &map, const Header &header, QSize size, const Recipe &recipe,
                              const Legend &legend);
/// Replaces these cells of level `z`. Stairs among them stay, and bosses and artifacts keep ground to stand
/// on.
Result<Splices> generateInto(const MapFile &map, int z, const Cells &area, const Recipe &recipe,
                             const Legend &legend);

} // namespace wj
