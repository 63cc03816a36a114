#pragma once

#include "core/changes/maps/referee.h"
#include "core/map/legend.h"

namespace wj::changes::maps {

struct MergedMap
{
    QByteArray bytes;
    /// For each pin that was given, where it goes. Nothing for one that a clash left no place for.
    Versions<QList<std::optional<MapPosition>>> pins;
};

/// `place` has the map's path, title and id. What cannot be merged is a clash.
MergedMap mergeMap(const Versions<QByteArray> &files, const Versions<QList<MapPosition>> &pins,
                   const Legend &legend, const Clash &place, Arbiter &arbiter);

} // namespace wj::changes::maps
