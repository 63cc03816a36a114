#pragma once

#include "core/map/passages.h"
#include "core/map/rows/effects.h"

namespace wj::play {

/// Where a player on a map ends up, falls included, or why they cannot go.
Result<MapPosition> walk(const MapFile &map, const Legend &legend, MapPosition from, QPoint step);
Result<MapPosition> climb(const MapFile &map, const Legend &legend, MapPosition from, Passage way);

/// The same moves where the map has Cell rows.
class RowWalker
{
public:
    struct Outcome
    {
        MapPosition position;
        QString told;                   ///< by a lock
        bool awaitsKey = false;         ///< the player has not moved, but one who meets the lock would
        std::optional<rows::Link> away; ///< to another map
    };

    /// It keeps views of all three.
    RowWalker(const MapFile &map, const Legend &legend, const rows::Effects &rows)
        : m_map(map), m_legend(legend), m_rows(rows)
    {
    }

    const rows::Effect *effectAt(MapPosition position) const
    {
        return m_rows.areDiscarded() ? nullptr : m_rows.at(position);
    }
    Result<Outcome> step(MapPosition from, QPoint step, bool meetsLock) const;
    Result<Outcome> climb(MapPosition from, Passage way) const;
    Result<Outcome> chant(MapPosition from) const;

private:
    Glyph glyphAt(MapPosition position) const { return m_map.level(position.z).at(position.cell); }
    Result<Outcome> follow(const rows::Effect &effect, bool entersWalls, const QString &told = {}) const;

    const MapFile &m_map;
    const Legend &m_legend;
    const rows::Effects &m_rows;
};

} // namespace wj::play
