#include "core/zone/layout.h"

#include <QRect>
#include <QSet>

#include <algorithm>

namespace wj {
namespace {

using ExitTable = std::vector<QList<Exit>>;

ExitTable exitTable(const Zone &zone)
{
    ExitTable exits(zone.size());
    for (const int room : zone.recordsOf(RecordKind::Location))
        exits[room] = zone.exits(room);
    return exits;
}

bool leadsBack(const ExitTable &exits, int room, const Exit &exit)
{
    return std::ranges::any_of(exits[exit.room], [&](const Exit &back) {
        return back.room == room && back.direction == opposite(exit.direction);
    });
}

/// Rooms that are joined by compass exits which agree with each other. Those keep their true shape.
struct Island
{
    QList<std::pair<int, QPoint>> rooms;
    QRect bounds;
};

class Arranger
{
public:
    explicit Arranger(const Zone &zone) : m_exits(exitTable(zone)), m_islandOf(zone.size(), -1) {}

    RoomCells run(const QList<int> &rooms, const QList<std::pair<int, QPoint>> &fixed)
    {
        if (!fixed.isEmpty())
            grow(fixed);
        for (const int room : rooms) {
            if (m_islandOf[room] < 0)
                grow({{room, {}}});
        }
        QList<int> pending;
        for (int island = 0; island < m_islands.size(); ++island) {
            if (m_cells.contains(m_islands[island].rooms.first().first))
                continue;
            // Nothing leads here from what is drawn so far, so it goes below all that.
            const QPoint below(m_bounds.left(), m_bounds.bottom() + 2);
            settle(island, m_cells.isEmpty() ? QPoint() : below - m_islands[island].bounds.topLeft(),
                   pending);
            for (qsizetype next = 0; next < pending.size(); ++next)
                attachNeighbours(pending[next], pending);
            pending.clear();
        }
        return m_cells;
    }

private:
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
            for (const Exit &exit : m_exits[room]) {
                if (exit.room >= 0 && leadsBack(m_exits, room, exit))
                    add(exit.room, cell + stepOf(exit.direction));
            }
        }
        m_islands.append(island);
    }

    void attachNeighbours(int room, QList<int> &pending)
    {
        QList<Exit> exits = m_exits[room];
        std::ranges::stable_partition(
            exits, [&](const Exit &exit) { return exit.room >= 0 && leadsBack(m_exits, room, exit); });
        for (const Exit &exit : std::as_const(exits)) {
            if (exit.room < 0 || m_cells.contains(exit.room))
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
            settle(m_islandOf[exit.room], nearestRoomFor(island, m_cells[room] + step - entrance, heading),
                   pending);
        }
    }

    QPoint nearestRoomFor(const Island &island, QPoint wanted, QPoint heading) const
    {
        const auto fits = [&](QPoint offset) {
            return std::ranges::none_of(
                island.rooms, [&](const auto &room) { return m_taken.contains(room.second + offset); });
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
            m_cells.insert(room, cell + offset);
            m_taken.insert(cell + offset);
            pending.append(room);
        }
        m_bounds |= m_islands[island].bounds.translated(offset);
    }

    ExitTable m_exits;
    std::vector<int> m_islandOf;
    QList<Island> m_islands;
    RoomCells m_cells;
    QSet<QPoint> m_taken;
    QRect m_bounds;
};

Link::Form formOf(QPoint from, QPoint to, Direction direction, bool isOpposite, const QSet<QPoint> &taken)
{
    constexpr int longestLine = 8;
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

RoomCells layOutRooms(const Zone &zone, const QHash<QString, QPoint> &arranged)
{
    const QList<int> rooms = zone.recordsOf(RecordKind::Location);
    QList<std::pair<int, QPoint>> fixed;
    for (const int room : rooms) {
        if (const auto found = arranged.find(zone[room].ref); found != arranged.end())
            fixed.append({room, *found});
    }
    return Arranger(zone).run(rooms, fixed);
}

int roomNextDoor(const Zone &zone, const RoomCells &cells, int room, Direction direction)
{
    const int neighbour = stepOf(direction).isNull() ? -1 : cells.key(cells[room] + stepOf(direction), -1);
    const auto reaches = [&](bool takesStairs) {
        QSet<int> seen{room};
        for (QList<int> pending{room}; !pending.isEmpty();) {
            for (const Exit &exit : zone.exits(pending.takeLast())) {
                if (exit.room >= 0 && !seen.contains(exit.room)
                    && (takesStairs || !stepOf(exit.direction).isNull()))
                    pending.append(*seen.insert(exit.room));
            }
        }
        return seen.contains(neighbour);
    };
    return neighbour >= 0 && (reaches(false) || !reaches(true)) ? neighbour : -1;
}

QList<Link> linksOf(const Zone &zone, const RoomCells &cells)
{
    const ExitTable exits = exitTable(zone);
    const QSet<QPoint> taken(cells.begin(), cells.end());
    QList<Link> links;
    for (int room = 0; room < zone.size(); ++room) {
        for (const Exit &exit : exits[room]) {
            Link link{room, exit, {}, Link::Stub, zone.doorOn(room, exit.direction)};
            if (exit.room >= 0) {
                const bool isTwoWay = leadsBack(exits, room, exit);
                // A one-way line may not arrive where another exit leaves, or the two would look joined.
                const bool isFarSideFree =
                    !std::ranges::contains(exits[exit.room], opposite(exit.direction), &Exit::direction);
                link.form =
                    formOf(cells[room], cells[exit.room], exit.direction, isTwoWay || isFarSideFree, taken);
                if (isTwoWay && link.door < 0)
                    link.door = zone.doorOn(exit.room, opposite(exit.direction));
                if (isTwoWay && link.form != Link::Stub && exit.room < room)
                    continue;
                if (isTwoWay && link.form != Link::Stub)
                    link.back = opposite(exit.direction);
            }
            links.append(link);
        }
    }
    return links;
}

} // namespace wj
