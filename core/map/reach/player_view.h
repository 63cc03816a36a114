#pragma once

#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

#include <functional>

namespace wj {

/// What a map's file does not say.
struct MapSecrets
{
    QList<MapPosition> starts; ///< those where nobody can stand are passed over, unless that leaves none
    QList<int> spoilers;       ///< levels, by z
};

/// Which side of a secret door or a spoiler is the public one cannot be told without a start.
bool lacksStart(const MapFile &map, const Legend &legend, const MapSecrets &secrets);

/// The map as players see it, for drawing: glyphs as the game shows them, no spawns, and void for all that is
/// out of sight of the ground that they can walk to, be it solid rock or a room behind a secret door. Each
/// level is cropped to what is in sight, or else left out.
///
/// With no start, all ground is public if the map has no secrets, and otherwise none is.
Result<MapFile> playersView(const MapFile &map, const Legend &legend, const MapSecrets &secrets);

/// Visits each cell of a level that can be stood on, and says whether its players' view shows it.
void forEachGround(const Level &whole, const MapFile &view, const Legend &legend,
                   const std::function<void(QPoint cell, bool isShown)> &visit);

} // namespace wj
