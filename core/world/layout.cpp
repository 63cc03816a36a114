#include "core/world/layout.h"

#include "core/world/straighten.h"

#include <QRect>
#include <QSet>

#include <algorithm>

namespace wj {
namespace {

using GraphExit = RoomGraph::Exit;

const GraphExit *exitBack(const RoomGraph &graph, int room, const GraphExit &exit)
{
    if (exit.room < 0)
        return nullptr;
    const QList<GraphExit> &exits = graph.rooms[exit.room].exits;
    const auto back = std::ranges::find(exits, opposite(exit.direction), &GraphExit::direction);
    return back != exits.end() && back->room == room ? &*back : nullptr;
}

/// Rooms that are joined by compass exits which agree with each other. Those keep their true shape.
struct Island
{
    QList<std::pair<int, QPoint>> rooms;
    QList<QPoint> passages; ///< the cells that its long corridors cross
    QRect bounds;
};

class Arranger
{
public:
    explicit Arranger(const RoomGraph &graph) : m_graph(graph), m_islandOf(graph.rooms.size(), -1) {}

    RoomCells run(const QList<std::pair<int, QPoint>> &fixed)
    {
        if (!fixed.isEmpty())
            grow(fixed);
        for (int room = 0; room < m_graph.rooms.size(); ++room) {
            if (m_islandOf[room] < 0 && !growStretched(room))
                grow({{room, {}}});
        }
        QList<int> pending;
        for (int island = 0; island < m_islands.size(); ++island) {
            if (m_cells.contains(idOf(m_islands[island].rooms.first().first)))
                continue;
            settle(island, m_cells.isEmpty() ? QPoint() : placeApart(m_islands[island]), pending);
            for (qsizetype next = 0; next < pending.size(); ++next)
                attachNeighbours(pending[next], pending);
            pending.clear();
        }
        return m_cells;
    }

private:
    RecordId idOf(int room) const { return m_graph.rooms[room].id; }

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
            for (const GraphExit &exit : m_graph.rooms[room].exits) {
                if (exitBack(m_graph, room, exit))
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
            for (const GraphExit &exit : m_graph.rooms[rooms[from]].exits) {
                const QPoint step = stepOf(exit.direction);
                if (step.isNull() || !exitBack(m_graph, rooms[from], exit) || m_islandOf[exit.room] >= 0)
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

    void attachNeighbours(int room, QList<int> &pending)
    {
        QList<GraphExit> exits = m_graph.rooms[room].exits;
        std::ranges::stable_partition(
            exits, [&](const GraphExit &exit) { return exitBack(m_graph, room, exit) != nullptr; });
        for (const GraphExit &exit : std::as_const(exits)) {
            if (exit.room < 0 || m_cells.contains(idOf(exit.room)))
                continue;
            const Island &island = m_islands[m_islandOf[exit.room]];
            const QPoint entrance =
                std::ranges::find(island.rooms, exit.room, &std::pair<int, QPoint>::first)->second;
            // Map makers draw up towards the top right, and down towards the bottom left. Failing
            // that, straight above or below is next best.
            const QPoint step = exit.direction == Direction::Up     ? QPoint(1, -1)
                                : exit.direction == Direction::Down ? QPoint(-1, 1)
                                                                    : stepOf(exit.direction);
            const QPoint heading = stepOf(exit.direction).isNull() ? QPoint(-step.x(), 0) : step;
            settle(m_islandOf[exit.room],
                   nearestRoomFor(island, m_cells[idOf(room)] + step - entrance, heading), pending);
        }
    }

    /// Nothing leads there from what is drawn so far, so it goes below all that, in a row with others like
    /// it.
    QPoint placeApart(const Island &island)
    {
        constexpr int leastWidth = 8;
        const QRect wanted(m_shelf.value_or(QPoint()), island.bounds.size());
        const bool fitsRow =
            m_shelf && wanted.right() < m_bounds.left() + std::max(m_bounds.width(), leastWidth);
        const QPoint corner = fitsRow ? *m_shelf : QPoint(m_bounds.left(), m_bounds.bottom() + 2);
        const QPoint offset = nearestRoomFor(island, corner - island.bounds.topLeft(), {1, 0});
        m_shelf = QPoint(island.bounds.right() + offset.x() + 2, corner.y());
        return offset;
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

    void settle(int island, QPoint offset, QList<int> &pending)
    {
        for (const auto &[room, cell] : m_islands[island].rooms) {
            m_cells.insert(idOf(room), cell + offset);
            m_taken.insert(cell + offset);
            pending.append(room);
        }
        for (const QPoint cell : std::as_const(m_islands[island].passages))
            m_taken.insert(cell + offset);
        m_bounds |= m_islands[island].bounds.translated(offset);
    }

    const RoomGraph &m_graph;
    std::vector<int> m_islandOf;
    QList<Island> m_islands;
    RoomCells m_cells;
    QSet<QPoint> m_taken;
    QRect m_bounds;
    std::optional<QPoint> m_shelf; ///< where the next island that stands apart may go
};

Link::Form formOf(QPoint from, QPoint to, Direction direction, bool isOpposite, const QSet<QPoint> &taken)
{
    constexpr int longestLine = 12;
    const QPoint gap = to - from;
    const int distance = std::max(std::abs(gap.x()), std::abs(gap.y()));
    const QPoint step = stepOf(direction);
    if (distance == 0 || distance > longestLine)
        return Link::Stub;
    if (isOpposite && gap == step * distance) {
        int clear = 1;
        while (clear < distance && !taken.contains(from + step * clear))
            ++clear;
        return clear == distance ? Link::Straight : Link::Stub;
    }
    const bool headsThere =
        QPoint::dotProduct(gap, step.isNull() ? QPoint(0, direction == Direction::Up ? -1 : 1) : step) > 0;
    return isOpposite && headsThere && distance <= (step.isNull() ? 1 : 2) ? Link::Curved : Link::Stub;
}

} // namespace

RoomGraph roomGraphOf(const World &world, DocumentId zone, const std::stop_token &stop)
{
    const Game &game = world.game();
    RoomGraph graph;
    std::vector<int> records;
    std::vector<int> indexes(world[zone].records().size(), -1);
    for (int record = 0; record < std::ssize(indexes); ++record) {
        if (Outline outline = game.outline(world, {zone, record}); outline.kind == RecordKind::Location) {
            indexes[record] = int(records.size());
            records.push_back(record);
            graph.indexes.insert(world.idOf({zone, record}), indexes[record]);
            graph.rooms.append({world.idOf({zone, record}), std::move(outline)});
        }
    }
    for (const int record : records) {
        if (stop.stop_requested())
            return {};
        const QList<Way> ways = game.ways(world, {zone, record});
        QList<GraphExit> &exits = graph.rooms[indexes[record]].exits;
        exits.reserve(ways.size());
        for (const Way &way : ways) {
            const int room = way.target.isValid() && !way.leavesZone ? indexes[way.target.record] : -1;
            // Sharing the room's own key saves a string for each exit.
            const QString &label = room >= 0 ? graph.rooms.at(room).outline.key : way.label;
            exits.append({way.direction, room, way.leavesZone, way.hasDoor, world.idOf(way.target),
                          world.idOf({zone, way.door}), label});
        }
    }
    return graph;
}

RoomCells layOutRooms(const RoomGraph &graph, const QHash<QString, QPoint> &arranged)
{
    QList<std::pair<int, QPoint>> fixed;
    for (int room = 0; room < graph.rooms.size(); ++room) {
        if (const auto found = arranged.find(graph.rooms[room].outline.key); found != arranged.end())
            fixed.append({room, *found});
    }
    return Arranger(graph).run(fixed);
}

RecordId roomNextDoor(const RoomGraph &graph, const RoomCells &cells, RecordId room, Direction direction)
{
    if (!cells.contains(room) || stepOf(direction).isNull())
        return RecordId::None;
    const RecordId neighbour = cells.key(cells[room] + stepOf(direction));
    const auto reaches = [&](bool takesStairs) {
        std::vector<bool> isSeen(graph.rooms.size());
        for (QList<int> pending{graph.indexes[room]}; !pending.isEmpty();) {
            for (const GraphExit &exit : graph.rooms[pending.takeLast()].exits) {
                if (exit.room < 0 || isSeen[exit.room] || (!takesStairs && stepOf(exit.direction).isNull()))
                    continue;
                isSeen[exit.room] = true;
                pending.append(exit.room);
            }
        }
        return bool(isSeen[graph.indexes[neighbour]]);
    };
    return neighbour != RecordId::None && (reaches(false) || !reaches(true)) ? neighbour : RecordId::None;
}

QList<Link> linksOf(const RoomGraph &graph, const RoomCells &cells)
{
    const QSet<QPoint> taken(cells.begin(), cells.end());
    QList<Link> links;
    for (int room = 0; room < graph.rooms.size(); ++room) {
        for (const GraphExit &exit : graph.rooms[room].exits) {
            Link link{graph.rooms[room].id, exit};
            const GraphExit *back = exitBack(graph, room, exit);
            if (exit.room >= 0) {
                // A one-way line may not arrive where another exit leaves, or the two would look joined.
                const bool isFarSideFree = !std::ranges::contains(
                    graph.rooms[exit.room].exits, opposite(exit.direction), &GraphExit::direction);
                link.form = formOf(cells[link.room], cells[exit.target], exit.direction,
                                   back || isFarSideFree, taken);
            }
            if (back && !exit.hasDoor) {
                link.exit.hasDoor = back->hasDoor;
                link.exit.door = back->door;
            }
            if (back && link.form != Link::Stub)
                link.back = back->direction;
            if (!link.back || exit.room >= room)
                links.append(link);
        }
    }
    return links;
}

} // namespace wj
