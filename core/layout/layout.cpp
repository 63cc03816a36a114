#include "core/layout/layout.h"

#include "core/layout/floor_plan.h"

#include <QSet>

#include <algorithm>

namespace wj {
namespace {

using GraphExit = RoomGraph::Exit;

/// Null unless just one of the room's exits leads to the other, and that on the level.
const GraphExit *onlyExitTo(const RoomGraph::Room &room, int other)
{
    if (std::ranges::count(room.exits, other, &GraphExit::room) != 1)
        return nullptr;
    const auto exit = std::ranges::find(room.exits, other, &GraphExit::room);
    return stepOf(exit->direction).isNull() ? nullptr : &*exit;
}

const GraphExit *exitBack(const RoomGraph &graph, int room, const GraphExit &exit)
{
    if (exit.room < 0)
        return nullptr;
    const QList<GraphExit> &exits = graph.rooms[exit.room].exits;
    const auto back = std::ranges::find(exits, opposite(exit.direction), &GraphExit::direction);
    if (back != exits.end() && back->room == room)
        return &*back;
    return exit.room != room && onlyExitTo(graph.rooms[room], exit.room)
               ? onlyExitTo(graph.rooms[exit.room], room)
               : nullptr;
}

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

/// For a link that returns some other way than it left. It is the same from either end.
Link::Form formOfBent(QPoint from, QPoint to, Direction out, Direction back, const QSet<QPoint> &taken)
{
    const QPoint gap = to - from;
    const bool headsAway =
        QPoint::dotProduct(gap, stepOf(out)) < 0 || QPoint::dotProduct(gap, stepOf(back)) > 0;
    const bool isClear =
        formOf(from, to, out, true, taken) != Link::Stub || formOf(to, from, back, true, taken) != Link::Stub;
    return !headsAway && (isClear || QPoint::dotProduct(gap, gap) <= 2) ? Link::Curved : Link::Stub;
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
        for (const Direction direction : game.stubs(world, {zone, record})) {
            if (!std::ranges::contains(exits, direction, &GraphExit::direction))
                exits.append({direction});
        }
    }
    return graph;
}

RoomCells layOutRooms(const RoomGraph &graph, const QHash<QString, QPoint> &arranged)
{
    return planFloors(graph, arranged).cells;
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
            if (back && back->direction != opposite(exit.direction)) {
                link.form =
                    formOfBent(cells[link.room], cells[exit.target], exit.direction, back->direction, taken);
            } else if (exit.room >= 0) {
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
