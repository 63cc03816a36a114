#pragma once

#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj {

enum class Passage { Up, Down, Fall };

struct Arrival
{
    MapPosition position;
    bool isPartner = true; ///< false when the game found no matching exit and used the top or bottom level
};

/// Follows stairs, climbs and falls as Dragon's Spine does when its database says nothing about a cell.
/// It keeps views of the map and the legend.
class Passages
{
public:
    Passages(const MapFile &map, const Legend &legend);

    /// The ways that leave a cell with this glyph.
    QList<Passage> from(Glyph glyph) const;
    /// Nothing means that the player is sent to the respawn point.
    std::optional<Arrival> follow(MapPosition start, Passage passage) const;

private:
    const Legend &m_legend;
    QList<Level> m_levels; ///< highest first
};

} // namespace wj
