#include "core/layout/arranger.h"

#include "core/layout/shelves.h"
#include "core/layout/straighten.h"

#include <QMap>
#include <QSet>

#include <algorithm>
#include <vector>

namespace wj {
namespace {

/// Rooms that are joined by compass exits which agree with each other. Those keep their true shape.
struct Island
{
    QList<std::pair<int, QPoint>> rooms;
    QList<QPoint> passages; ///< the cells that its long corridors cross
    QRect bounds;
    bool isSettled = false;
};

class Arranger
{
public:
    Arranger(const QList<QList<PlaneExit>> &exits, const QHash<int, int> &columns, const QList<QRect> &others)
        : m_exits(exits), m_columns(columns), m_others(others), m_islandOf(exits.size(), -1),
          m_cells(exits.size())
    {
        for (int room = 0; room < exits.size(); ++room) {
            for (const PlaneExit &exit : exits[room]) {
                if (!hasWayBack(room, exit))
                    m_entrances[exit.room].append({opposite(exit.direction), room});
            }
        }
    }

    QList<QPoint> run(const QList<std::pair<int, QPoint>> &fixed)
    {
        if (!fixed.isEmpty())
            grow(fixed);
        for (int room = 0; room < m_exits.size(); ++room) {
            if (m_islandOf[room] < 0 && !growStretched(room))
                grow({{room, {}}});
        }
        QList<Part> parts;
        for (int island = 0; island < m_islands.size(); ++island) {
            if (m_islands[island].isSettled)
                continue;
            const QList<int> rooms =
                settlePart(island, m_taken.isEmpty() ? QPoint() : placeApart(m_islands[island]));
            // With nothing fixed, each part has the plane to itself until all are shelved.
            if (fixed.isEmpty()) {
                parts.append({rooms, std::exchange(m_bounds, {})});
                m_taken.clear();
            }
        }
        m_columns.isEmpty() ? shelve(parts) : lineUp(parts);
        return m_cells;
    }

private:
    /// Islands that exits of any kind hold together.
    struct Part
    {
        QList<int> rooms;
        QRect bounds;
    };

    QList<int> settlePart(int island, QPoint offset)
    {
        QList<int> settled;
        settle(island, offset, settled);
        // Exits are followed backwards only once none leads on to anything new.
        for (qsizetype left = 0, entered = 0; entered < settled.size();) {
            const bool isForwards = left < settled.size();
            const int room = settled[isForwards ? left++ : entered++];
            attach(room, isForwards ? m_exits[room] : m_entrances.value(room), settled);
        }
        return settled;
    }

    void shelve(QList<Part> parts)
    {
        std::ranges::stable_sort(parts, {}, [](const Part &part) { return -part.bounds.height(); });
        QList<QSize> sizes;
        for (const Part &part : std::as_const(parts))
            sizes.append(part.bounds.size());
        const QList<QPoint> corners = packOnShelves(sizes, 1, 1.2);
        for (qsizetype index = 1; index < parts.size(); ++index) {
            const QPoint shift =
                parts.first().bounds.topLeft() + corners[index] - parts[index].bounds.topLeft();
            for (const int room : std::as_const(parts[index].rooms))
                m_cells[room] += shift;
        }
    }

    /// Each part goes where most of its stairs arrive, below any other that is there already.
    void lineUp(const QList<Part> &parts)
    {
        QHash<int, int> firstFreeRows;
        for (const Part &part : parts) {
            QMap<int, int> votes{{0, 0}};
            for (const int room : part.rooms) {
                if (m_columns.contains(room))
                    ++votes[m_columns[room] - m_cells[room].x()];
            }
            QRect place = part.bounds.translated(std::ranges::max_element(votes).key(), -part.bounds.top());
            for (int x = place.left(); x <= place.right(); ++x)
                place.moveTop(std::max(place.top(), firstFreeRows.value(x)));
            for (int x = place.left(); x <= place.right(); ++x)
                firstFreeRows[x] = place.bottom() + 1;
            for (const int room : part.rooms)
                m_cells[room] += place.topLeft() - part.bounds.topLeft();
        }
    }

    /// Where an exit's target is best put. A path that returns some other way turns a corner.
    QPoint stepAlong(int room, const PlaneExit &exit) const
    {
        const QPoint step = stepOf(exit.direction);
        const auto back = std::ranges::find(m_exits[exit.room], room, &PlaneExit::room);
        if (back == m_exits[exit.room].end() || hasWayBack(room, exit))
            return step;
        const QPoint turn = step - stepOf(back->direction);
        return turn.isNull() ? QPoint(-step.y(), step.x())
                             : QPoint(std::clamp(turn.x(), -1, 1), std::clamp(turn.y(), -1, 1));
    }

    bool hasWayBack(int room, const PlaneExit &exit) const
    {
        const QList<PlaneExit> &exits = m_exits[exit.room];
        const auto back = std::ranges::find(exits, opposite(exit.direction), &PlaneExit::direction);
        return back != exits.end() && back->room == room;
    }

    void grow(const QList<std::pair<int, QPoint>> &seeds)
    {
        Island island;
        QSet<QPoint> taken;
        const auto add = [&](int room, QPoint cell) {
            if (m_islandOf[room] >= 0 || taken.contains(cell))
                return;
            m_islandOf[room] = int(m_islands.size());
            taken.insert(cell);
            island.rooms.append({room, cell});
            island.bounds |= QRect(cell, cell);
        };
        for (const auto &[room, cell] : seeds)
            add(room, cell);
        for (qsizetype next = 0; next < island.rooms.size();) {
            const auto [room, cell] = island.rooms[next++];
            for (const PlaneExit &exit : m_exits[room]) {
                if (hasWayBack(room, exit))
                    add(exit.room, cell + stepOf(exit.direction));
            }
        }
        m_islands.append(island);
    }

    /// Makes an island of rooms that do not fit a grid of equal steps. False if they do, or are too many.
    bool growStretched(int seed)
    {
        constexpr qsizetype mostRooms = 250; // the work grows with the cube of this
        QList<int> rooms{seed};
        QList<QPoint> cells{QPoint()};
        QHash<int, int> indexes{{seed, 0}};
        QList<Corridor> corridors;
        bool fits = true;
        for (int from = 0; from < rooms.size() && rooms.size() <= mostRooms; ++from) {
            for (const PlaneExit &exit : m_exits[rooms[from]]) {
                const QPoint step = stepOf(exit.direction);
                if (step.isNull() || !hasWayBack(rooms[from], exit) || m_islandOf[exit.room] >= 0)
                    continue;
                if (!indexes.contains(exit.room)) {
                    indexes.insert(exit.room, int(rooms.size()));
                    rooms.append(exit.room);
                    cells.append(cells[from] + step);
                }
                if (const int to = indexes[exit.room]; to > from) {
                    corridors.append({from, to, step});
                    fits = fits && cells[to] == cells[from] + step;
                }
            }
        }
        if (rooms.size() > mostRooms || (fits && QSet(cells.begin(), cells.end()).size() == cells.size()))
            return false;
        const QList<std::optional<QPoint>> placed = straighten(cells, corridors);
        Island island;
        for (qsizetype index = 0; index < rooms.size(); ++index) {
            if (!placed[index])
                continue;
            m_islandOf[rooms[index]] = int(m_islands.size());
            island.rooms.append({rooms[index], *placed[index]});
            island.bounds |= QRect(*placed[index], *placed[index]);
        }
        for (const auto &[from, to, step] : std::as_const(corridors)) {
            const QPoint gap = placed[from] && placed[to] ? *placed[to] - *placed[from] : QPoint();
            const int length = std::max(std::abs(gap.x()), std::abs(gap.y()));
            for (int along = 1; along < length && gap == step * length; ++along)
                island.passages.append(*placed[from] + step * along);
        }
        m_islands.append(island);
        return true;
    }

    void attach(int room, QList<PlaneExit> exits, QList<int> &settled)
    {
        std::ranges::stable_partition(exits, [&](const PlaneExit &exit) { return hasWayBack(room, exit); });
        for (const PlaneExit &exit : std::as_const(exits)) {
            const Island &island = m_islands[m_islandOf[exit.room]];
            if (island.isSettled)
                continue;
            const QPoint entrance =
                std::ranges::find(island.rooms, exit.room, &std::pair<int, QPoint>::first)->second;
            // Map makers draw up towards the top right, and down towards the bottom left. Failing
            // that, straight above or below is next best.
            const QPoint step = exit.direction == Direction::Up     ? QPoint(1, -1)
                                : exit.direction == Direction::Down ? QPoint(-1, 1)
                                                                    : stepAlong(room, exit);
            const QPoint heading = stepOf(exit.direction).isNull() ? QPoint(-step.x(), 0) : step;
            settle(m_islandOf[exit.room], nearestRoomFor(island, m_cells[room] + step - entrance, heading),
                   settled);
        }
    }

    /// Nothing leads there from what is drawn so far, so it goes below all that, in a row with others like
    /// it.
    QPoint placeApart(const Island &island)
    {
        if (const auto offset = m_shelf ? std::nullopt : placeAtEdge(island))
            return *offset;
        constexpr int leastWidth = 8;
        const QRect wanted(m_shelf.value_or(QPoint()), island.bounds.size());
        const bool fitsRow =
            m_shelf && wanted.right() < m_bounds.left() + std::max(m_bounds.width(), leastWidth);
        const QPoint corner = fitsRow ? *m_shelf : QPoint(m_bounds.left(), m_bounds.bottom() + 2);
        const QPoint offset = nearestRoomFor(island, corner - island.bounds.topLeft(), {1, 0});
        m_shelf = QPoint(island.bounds.right() + offset.x() + 2, corner.y());
        return offset;
    }

    /// A lone room goes where the floor need not grow into another: in line with its stairs, in the last row,
    /// or else just outside.
    std::optional<QPoint> placeAtEdge(const Island &island) const
    {
        if (island.rooms.size() > 1)
            return std::nullopt;
        const auto [room, own] = island.rooms.first();
        const auto keepsClear = [&](QPoint cell) {
            const QRect grown = m_bounds | QRect(cell, cell);
            return std::ranges::none_of(m_others, [&](const QRect &other) { return touch(grown, other); });
        };
        for (int row = m_bounds.top(); m_columns.contains(room) && row <= m_bounds.bottom() + 1; ++row) {
            if (const QPoint cell(m_columns[room], row); !m_taken.contains(cell) && keepsClear(cell))
                return cell - own;
        }
        for (QPoint cell = m_bounds.bottomLeft(); cell.x() <= m_bounds.right(); ++cell.rx()) {
            if (std::ranges::none_of(allDirections,
                                     [&](Direction way) { return m_taken.contains(cell + stepOf(way)); }))
                return cell - own;
        }
        for (const int gap : {2, 1}) {
            for (const QPoint cell :
                 {m_bounds.bottomLeft() + QPoint(0, gap), m_bounds.bottomRight() + QPoint(gap, 0),
                  m_bounds.bottomLeft() - QPoint(gap, 0), m_bounds.topLeft() - QPoint(0, gap)}) {
                if (keepsClear(cell))
                    return cell - own;
            }
        }
        return std::nullopt;
    }

    QPoint nearestRoomFor(const Island &island, QPoint wanted, QPoint heading) const
    {
        const auto fits = [&](QPoint offset) {
            return std::ranges::none_of(
                       island.rooms, [&](const auto &room) { return m_taken.contains(room.second + offset); })
                   && std::ranges::none_of(island.passages,
                                           [&](QPoint cell) { return m_taken.contains(cell + offset); });
        };
        constexpr int searchRadius = 12;
        for (int radius = 0; radius <= searchRadius; ++radius) {
            std::optional<QPoint> best;
            for (int dy = -radius; dy <= radius; ++dy) {
                for (const int side : {1, -1}) {
                    const QPoint shift(side * (radius - std::abs(dy)), dy);
                    if ((!best || QPoint::dotProduct(shift - *best, heading) > 0) && fits(wanted + shift))
                        best = shift;
                }
            }
            if (best)
                return wanted + *best;
        }
        return {m_bounds.right() + 2 - island.bounds.left(), wanted.y()};
    }

    void settle(int island, QPoint offset, QList<int> &settled)
    {
        for (const auto &[room, cell] : m_islands[island].rooms) {
            m_cells[room] = cell + offset;
            m_taken.insert(cell + offset);
            settled.append(room);
        }
        for (const QPoint cell : std::as_const(m_islands[island].passages))
            m_taken.insert(cell + offset);
        m_bounds |= m_islands[island].bounds.translated(offset);
        m_islands[island].isSettled = true;
    }

    const QList<QList<PlaneExit>> &m_exits;
    const QHash<int, int> &m_columns;
    const QList<QRect> &m_others;
    QHash<int, QList<PlaneExit>> m_entrances; ///< one-way exits, as seen from where they arrive
    std::vector<int> m_islandOf;
    QList<Island> m_islands;
    QList<QPoint> m_cells;
    QSet<QPoint> m_taken;
    QRect m_bounds;
    std::optional<QPoint> m_shelf; ///< where the next island that stands apart may go
};

} // namespace

QList<QPoint> arrangeOnPlane(const QList<QList<PlaneExit>> &exits, const QList<std::pair<int, QPoint>> &fixed,
                             const QHash<int, int> &columns, const QList<QRect> &others)
{
    return Arranger(exits, columns, others).run(fixed);
}

bool touch(const QRect &one, const QRect &other)
{
    return !one.isNull() && one.adjusted(-1, -1, 1, 1).intersects(other);
}

QRect boundsOfCells(const QList<QPoint> &cells)
{
    QRect bounds;
    for (const QPoint cell : cells)
        bounds |= QRect(cell, cell);
    return bounds;
}

} // namespace wj
