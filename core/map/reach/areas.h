#pragma once

#include "core/map/reach/walk_grid.h"

namespace wj {

/// A map cut into stretches of ground, within each of which a player walks freely, and the ways between them.
/// Locked and secret doors are areas of their own.
class Areas
{
public:
    struct Area
    {
        int first = 0; ///< its first cell in reading order
        int cells = 0;
        WalkGrid::Ground ground =
            WalkGrid::Open; ///< Blocked for a cell that can be left, but only fallen or sent onto
        std::vector<int> leadsTo;
    };
    enum class Doors { Plain, Locked, Secret }; ///< each also lets through those before it

    explicit Areas(const WalkGrid &grid);

    const std::vector<Area> &all() const { return m_areas; }
    /// Negative for a cell that is in none.
    int areaOf(int cell) const { return m_labels[cell]; }

    /// Marks what can be reached from `start`, going no further where something is marked already.
    void spread(int start, Doors doors, std::vector<char> &marked) const;
    /// The areas from which `goal` can be reached, through any door.
    std::vector<char> leadingTo(int goal) const;

private:
    /// From an area, or from none if that is negative, to a cell that a player steps or is carried to.
    struct Way
    {
        int from = -1;
        int cell = 0;
        bool isStep = false;
    };

    void flood(const WalkGrid &grid, int first, std::vector<Way> &ways);
    void teleport(const WalkGrid &grid, Way way, std::vector<Way> &ways);
    void link(int from, int to);

    std::vector<int> m_labels;
    std::vector<Area> m_areas;
};

} // namespace wj
