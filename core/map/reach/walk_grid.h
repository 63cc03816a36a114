#pragma once

#include "core/map/passages.h"
#include "core/text/result.h"

#include <array>
#include <vector>

namespace wj {

namespace rows {
class Effects;
}

/// Every level of a map in one array, with what each cell means to a walker. It keeps views of the map and
/// the legend.
class WalkGrid
{
public:
    enum Ground : quint8 { Blocked, Air, Teleport, Open, Exit, Locked, Secret };

    /// A level's box, with a margin of one blocked cell, so that steps need no test for the edge.
    struct Sheet
    {
        int z = 0;
        QRect box;
        int first = 0;

        int end() const { return first + box.width() * box.height(); }
        int indexOf(QPoint cell) const
        {
            return first + (cell.y() - box.top()) * box.width() + cell.x() - box.left();
        }
        /// Straight steps come first.
        std::array<int, 8> steps() const
        {
            const int row = box.width();
            return {-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1};
        }
    };

    /// Where a Cell row's link takes a player. An index is negative where it takes them nowhere on this map.
    struct Jump
    {
        int landing = -1;
        int refusal = -1; ///< for those whom a teleport's lock turns away
        bool isLocked = false;
    };

    /// Refuses a map whose levels' boxes are too large.
    static Result<WalkGrid> of(const MapFile &map, const Legend &legend, const rows::Effects *rows = nullptr);

    int size() const { return int(m_ground.size()); }
    Ground operator[](int index) const { return m_ground[index]; }
    const QList<Sheet> &sheets() const { return m_sheets; }
    const Sheet &sheetOf(int index) const;
    MapPosition positionOf(int index) const;

    /// Where a player who is put on this cell comes to rest. Refuses a cell where nobody can stand.
    Result<int> standAt(MapPosition position) const;
    /// Where the stairs, climbs or fall of this cell end. The game may leave a player on a blocked cell.
    QList<int> landings(int index) const;
    /// A teleport takes whoever steps on it, but not one who arrives there some other way.
    Jump jumpAt(int index) const { return m_jumps.value(index); }

private:
    WalkGrid(const MapFile &map, const Legend &legend) : m_map(map), m_legend(legend), m_passages(map, legend)
    {
    }
    int indexOf(MapPosition position) const;
    void addRows(const rows::Effects &rows);

    const MapFile &m_map;
    const Legend &m_legend;
    Passages m_passages;
    QList<Sheet> m_sheets;
    std::vector<Ground> m_ground;
    QHash<int, Jump> m_jumps;
};

} // namespace wj
