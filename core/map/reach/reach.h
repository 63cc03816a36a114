#pragma once

#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

#include <vector>

namespace wj {

namespace rows {
class Effects;
}

enum class Access : quint8 {
    None, ///< nobody stands here
    Free,
    NoWayBack,  ///< as free, but nothing leads back to the start
    BehindDoor, ///< needs a secret or locked door
    Sealed,
};

QString nameOf(Access access);

/// Where a player can get to from one cell, by steps, stairs, climbs and falls, and by the links and locks of
/// any Cell rows that it is given.
struct Reach
{
    struct Shading
    {
        int z = 0;
        QRect box;
        std::vector<Access> cells; ///< row by row
    };
    /// Ground that hangs together. Secret and locked doors belong to no region.
    struct Region
    {
        MapPosition first;
        int cells = 0;
        Access access = Access::Sealed;
        bool hasWayBack = false;
    };

    qint64 reached = 0;    ///< cells that need no secret or locked door
    QList<Region> regions; ///< all but the free ones, from the top level down
    QList<Shading> levels;

    const Shading *shadingOf(int z) const;
    Access at(MapPosition position) const;
};
/// What is the matter with it, in a few words.
QString nameOf(const Reach::Region &region);
Result<Reach> reachFrom(const MapFile &map, const Legend &legend, MapPosition start,
                        const rows::Effects *rows = nullptr);

struct Route
{
    QList<MapPosition> cells; ///< both ends included
    bool needsDoor = false;   ///< there is none without a secret or locked door
};
/// The fewest moves. Refused if there is no way.
Result<Route> shortestRoute(const MapFile &map, const Legend &legend, MapPosition from, MapPosition to,
                            const rows::Effects *rows = nullptr);

} // namespace wj
