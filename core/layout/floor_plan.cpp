#include "core/layout/floor_plan.h"

#include "core/layout/arranger.h"
#include "core/layout/floors.h"

#include <QSet>

#include <algorithm>

namespace wj {
namespace {

/// In cells. With two, a floor can grow by one room on every side and still stand clear.
constexpr int gapBetweenFloors = 2;

using KeptCells = QList<std::optional<QPoint>>;

/// Rooms that are arranged together.
struct Plane
{
    QList<int> rooms;
    QList<QList<PlaneExit>> exits;
    QList<std::pair<int, int>> stairs; ///< from one of these rooms to one of the graph's, on another floor
    QList<std::pair<int, QPoint>> fixed;
    QList<QPoint> cells;
    QRect area;   ///< of the fixed rooms, until the others have cells too
    QPoint shift; ///< yet to be added to `cells`, though not to `area`

    void slide(QPoint by)
    {
        area.translate(by);
        shift += by;
    }
    /// For each room whose stairs lead to one that has a cell, that cell's column.
    QHash<int, int> columns(const KeptCells &placed) const
    {
        QHash<int, int> found;
        for (const auto &[own, other] : stairs) {
            if (placed[other])
                found.insert(own, placed[other]->x() - shift.x());
        }
        return found;
    }
};
using Planes = QMap<int, Plane>;

Planes planesOf(const RoomGraph &graph, const QList<int> &floors, const KeptCells &kept)
{
    Planes planes;
    QList<int> indexes;
    for (int room = 0; room < graph.rooms.size(); ++room) {
        Plane &plane = planes[floors[room]];
        indexes.append(int(plane.rooms.size()));
        plane.rooms.append(room);
        if (kept[room]) {
            plane.fixed.append({indexes.last(), *kept[room]});
            plane.area |= QRect(*kept[room], *kept[room]);
        }
    }
    for (int room = 0; room < graph.rooms.size(); ++room) {
        QList<PlaneExit> &exits = planes[floors[room]].exits.emplace_back();
        for (const RoomGraph::Exit &exit : graph.rooms[room].exits) {
            if (exit.room >= 0 && floors[exit.room] == floors[room]) {
                exits.append({exit.direction, indexes[exit.room]});
            } else if (exit.room >= 0 && riseOf(exit.direction) != 0) {
                planes[floors[room]].stairs.append({indexes[room], exit.room});
                planes[floors[exit.room]].stairs.append({indexes[exit.room], room});
            }
        }
    }
    return planes;
}

QMap<int, QRect> areasOf(const Planes &planes)
{
    QMap<int, QRect> areas;
    for (const auto &[floor, plane] : planes.asKeyValueRange()) {
        if (!plane.area.isNull())
            areas.insert(floor, plane.area);
    }
    return areas;
}

/// How many empty rows or columns lie between two areas, going one way. Negative if `to` is not that way.
int gapTowards(const QRect &from, const QRect &to, QPoint heading)
{
    if (heading.x() != 0)
        return heading.x() > 0 ? to.left() - from.right() - 1 : from.left() - to.right() - 1;
    return heading.y() > 0 ? to.top() - from.bottom() - 1 : from.top() - to.bottom() - 1;
}

/// All that lies beyond one side of `was` slides together, so that no floor is pushed into another.
void makeWay(Planes &planes, const QRect &was, const QRect &grown, const QRect &obstacle)
{
    QPoint best;
    int least = 0;
    for (const QPoint heading : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
        const int needed = gapBetweenFloors - gapTowards(grown, obstacle, heading);
        if (gapTowards(was, obstacle, heading) > 0 && (best.isNull() || needed < least)) {
            best = heading;
            least = needed;
        }
    }
    for (Plane &plane : planes) {
        if (!plane.area.isNull() && gapTowards(was, plane.area, best) > 0)
            plane.slide(best * least);
    }
}

/// Gives cells to the floors that have fixed rooms. False if one would have to slide, and may not.
bool growFixedFloors(Planes &planes, const KeptCells &kept, bool maySlide)
{
    for (auto plane = planes.begin(); plane != planes.end(); ++plane) {
        if (plane->fixed.isEmpty())
            continue;
        QList<QRect> others;
        if (plane->fixed.size() < plane->rooms.size()) {
            QMap<int, QRect> areas = areasOf(planes);
            areas.remove(plane.key());
            for (const QRect &area : std::as_const(areas))
                others.append(area.translated(-plane->shift));
        }
        plane->cells = arrangeOnPlane(plane->exits, plane->fixed, plane->columns(kept), others);
        const QRect grown = boundsOfCells(plane->cells).translated(plane->shift);
        for (auto other = planes.begin(); grown != plane->area && other != planes.end(); ++other) {
            if (other == plane || !touch(grown, other->area))
                continue;
            if (!maySlide)
                return false;
            makeWay(planes, plane->area, grown, QRect(other->area));
        }
        plane->area = grown;
    }
    return true;
}

/// Gives cells to the other floors: above or below all that is drawn, and in line with their stairs.
void addNewFloors(Planes &planes, KeptCells placed)
{
    QRect drawn;
    for (const Plane &plane : std::as_const(planes))
        drawn |= plane.area;
    QList<int> floors = planes.keys();
    std::ranges::stable_sort(floors, {}, [](int floor) { return std::abs(floor); });
    for (const int floor : std::as_const(floors)) {
        Plane &plane = planes[floor];
        if (plane.fixed.isEmpty()) {
            plane.cells = arrangeOnPlane(plane.exits, {}, plane.columns(placed));
            plane.area = boundsOfCells(plane.cells);
            const int top = floor > 0 ? drawn.top() - gapBetweenFloors - plane.area.height()
                                      : drawn.bottom() + gapBetweenFloors + 1;
            plane.slide({0, drawn.isNull() ? 0 : top - plane.area.top()});
            drawn |= plane.area;
        }
        for (qsizetype index = 0; index < plane.rooms.size(); ++index)
            placed[plane.rooms[index]] = plane.cells[index] + plane.shift;
    }
}

/// Of rooms that claim one cell, that of the earliest list gets it.
KeptCells keptCells(const RoomGraph &graph, std::initializer_list<RoomCells> claims)
{
    KeptCells kept(graph.rooms.size());
    QSet<QPoint> taken;
    for (const RoomCells &cells : claims) {
        for (qsizetype room = 0; room < kept.size() && !cells.isEmpty(); ++room) {
            const auto found = cells.find(graph.rooms[room].id);
            if (found != cells.end() && !kept[room] && !taken.contains(*found)) {
                kept[room] = *found;
                taken.insert(*found);
            }
        }
    }
    return kept;
}

Planes arrangeFloors(const FloorPlan &plan, const FloorPlan &before)
{
    RoomCells returning;
    for (const auto &[id, spot] : before.vacated.asKeyValueRange())
        returning.insert(id, spot.cell);
    const KeptCells kept = keptCells(plan.graph, {plan.stored, before.cells, returning});
    Planes planes = planesOf(plan.graph, plan.floors, kept);
    // A room that comes back may find another floor in its place.
    if (plan.stored.isEmpty() && !lieApart(areasOf(planes), 1))
        planes = planesOf(plan.graph, plan.floors, keptCells(plan.graph, {before.cells}));
    if (lieApart(areasOf(planes), 1) && growFixedFloors(planes, kept, plan.stored.isEmpty())) {
        addNewFloors(planes, kept);
        return planes;
    }
    // The user has put floors among each other, so they share one plane.
    planes = planesOf(plan.graph, QList<int>(plan.floors.size()), kept);
    growFixedFloors(planes, kept, false);
    addNewFloors(planes, kept);
    return planes;
}

FloorPlan planAfter(const RoomGraph &graph, const RoomCells &stored, const FloorPlan &before)
{
    FloorPlan plan{.graph = graph, .vacated = before.vacated, .stored = stored};
    QHash<RecordId, int> floors;
    for (const auto &[id, spot] : before.vacated.asKeyValueRange())
        floors.insert(id, spot.floor);
    for (qsizetype room = 0; room < before.graph.rooms.size(); ++room) {
        const RecordId id = before.graph.rooms[room].id;
        floors.insert(id, before.floors[room]);
        if (!graph.indexes.contains(id))
            plan.vacated.insert(id, {before.cells[id], before.floors[room]});
    }
    plan.vacated.removeIf([&](const auto &entry) { return graph.indexes.contains(entry.key()); });
    plan.floors = floorsOf(graph, floors);
    const Planes planes = arrangeFloors(plan, before);
    plan.cells.reserve(graph.rooms.size());
    for (const Plane &plane : planes) {
        for (qsizetype index = 0; index < plane.rooms.size(); ++index)
            plan.cells.insert(graph.rooms[plane.rooms[index]].id, plane.cells[index] + plane.shift);
    }
    for (FloorPlan::Spot &spot : plan.vacated) {
        if (const auto plane = planes.find(spot.floor); plane != planes.end())
            spot.cell += plane->shift;
    }
    return plan;
}

bool isDrawnTruly(const FloorPlan &plan, RecordId room, const RoomGraph::Exit &exit)
{
    const int rise = riseOf(exit.direction);
    if (plan.floorOf(exit.target) - plan.floorOf(room) != rise)
        return false;
    const QPoint gap = plan.cells[exit.target] - plan.cells[room];
    return rise != 0 || gap == stepOf(exit.direction) * std::max(std::abs(gap.x()), std::abs(gap.y()));
}

/// The exits that are new between old rooms, and that go against where those rooms lie.
QList<std::pair<RecordId, RoomGraph::Exit>> contraryExits(const RoomGraph &graph, const FloorPlan &before)
{
    QList<std::pair<RecordId, RoomGraph::Exit>> contrary;
    for (const RoomGraph::Room &room : graph.rooms) {
        const int old = before.graph.indexes.value(room.id, -1);
        if (old < 0)
            continue;
        for (const RoomGraph::Exit &exit : room.exits) {
            const bool isOld = std::ranges::any_of(before.graph.rooms[old].exits, [&](const auto &other) {
                return other.direction == exit.direction && other.target == exit.target;
            });
            if (!isOld && before.cells.contains(exit.target) && !isDrawnTruly(before, room.id, exit))
                contrary.append({room.id, exit});
        }
    }
    return contrary;
}

} // namespace

FloorPlan planFloors(const RoomGraph &graph, const QHash<QString, QPoint> &arranged, const FloorPlan &before)
{
    RoomCells stored;
    for (const RoomGraph::Room &room : graph.rooms) {
        if (const auto found = arranged.find(room.outline.key); found != arranged.end())
            stored.insert(room.id, *found);
    }
    if (arranged.isEmpty() && !before.stored.isEmpty())
        return planAfter(graph, stored, {});
    if (const auto contrary = contraryExits(graph, before); !contrary.isEmpty()) {
        FloorPlan fresh = planAfter(graph, stored, {});
        if (std::ranges::any_of(contrary,
                                [&](const auto &way) { return isDrawnTruly(fresh, way.first, way.second); }))
            return fresh;
    }
    return planAfter(graph, stored, before);
}

} // namespace wj
