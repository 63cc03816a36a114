#include "core/map/reach/reach.h"

#include "core/map/reach/areas.h"

#include <algorithm>

namespace wj {
namespace {

/// Empty if there is no way. Otherwise it runs from the goal back to the start.
QList<int> searchRoute(const WalkGrid &grid, int start, int goal, bool opensDoors)
{
    std::vector<int> cameFrom(grid.size(), -1);
    std::vector<int> queue;
    const auto visit = [&](int cell, int from) {
        if (cameFrom[cell] < 0 && (opensDoors || grid[cell] < WalkGrid::Locked || cell == start)) {
            cameFrom[cell] = from;
            queue.push_back(cell);
        }
    };
    const auto visitLandings = [&](int cell) {
        for (const int landing : grid.landings(cell))
            visit(landing, cell);
    };
    // A teleport may also be stood on, so those that a route only passes through are kept apart.
    QHash<int, int> sentBy;
    const auto visitTeleport = [&](int teleport, int from) {
        const WalkGrid::Jump jump = grid.jumpAt(teleport);
        for (const int landing : {jump.isLocked && !opensDoors ? -1 : jump.landing, jump.refusal}) {
            if (landing >= 0 && cameFrom[landing] < 0) {
                visit(landing, from);
                sentBy.insert(landing, cameFrom[landing] < 0 ? -1 : teleport);
            }
        }
    };
    visit(start, start);
    for (size_t next = 0; next < queue.size() && cameFrom[goal] < 0; ++next) {
        const int cell = queue[next];
        for (const int step : grid.sheetOf(cell).steps()) {
            if (grid[cell + step] == WalkGrid::Air && cameFrom[cell + step] < 0) {
                cameFrom[cell + step] = cell;
                visitLandings(cell + step);
            } else if (grid[cell + step] == WalkGrid::Teleport) {
                cell + step == goal ? visit(goal, cell) : visitTeleport(cell + step, cell);
            } else if (grid[cell + step] >= WalkGrid::Open) {
                visit(cell + step, cell);
            }
        }
        if (grid[cell] >= WalkGrid::Exit)
            visitLandings(cell);
    }
    if (cameFrom[goal] < 0)
        return {};
    QList<int> cells{goal};
    for (int cell = goal; cell != start; cell = cells.last()) {
        if (const int teleport = sentBy.value(cell, -1); teleport >= 0)
            cells.append(teleport);
        cells.append(cameFrom[cell]);
    }
    return cells;
}

} // namespace

const Reach::Shading *Reach::shadingOf(int z) const
{
    const auto found = std::ranges::find(levels, z, &Shading::z);
    return found == levels.end() ? nullptr : &*found;
}

Access Reach::at(MapPosition position) const
{
    const Shading *shading = shadingOf(position.z);
    if (!shading || !shading->box.contains(position.cell))
        return Access::None;
    const QPoint within = position.cell - shading->box.topLeft();
    return shading->cells[within.y() * shading->box.width() + within.x()];
}

QString nameOf(Access access)
{
    return QStringList{{},
                       Tr::tr("Reachable"),
                       Tr::tr("No way back"),
                       Tr::tr("Behind a secret or lock"),
                       Tr::tr("Sealed")}[int(access)];
}

QString nameOf(const Reach::Region &region)
{
    return region.access == Access::BehindDoor && !region.hasWayBack
               ? Tr::tr("Behind a secret or lock, with no way back")
               : nameOf(region.access);
}

Result<Reach> reachFrom(const MapFile &map, const Legend &legend, MapPosition start,
                        const rows::Effects *rows)
{
    const Result<WalkGrid> grid = WalkGrid::of(map, legend, rows);
    const Result<int> first = grid.and_then([&](const WalkGrid &cells) { return cells.standAt(start); });
    if (!first)
        return refuse(first.error());
    const Areas areas(*grid);
    const int home = areas.areaOf(*first);
    std::vector<char> isFree(areas.all().size());
    std::vector<char> isReached(areas.all().size());
    areas.spread(home, Areas::Doors::Plain, isFree);
    areas.spread(home, Areas::Doors::Secret, isReached);
    const std::vector<char> leadsBack = areas.leadingTo(home);

    Reach reach;
    std::vector<Access> accesses;
    for (size_t index = 0; const Areas::Area &area : areas.all()) {
        const bool hasWayBack = leadsBack[index] != 0;
        const Access access = area.ground == WalkGrid::Blocked ? Access::None
                              : isReached[index] == 0          ? Access::Sealed
                              : isFree[index] == 0             ? Access::BehindDoor
                              : hasWayBack                     ? Access::Free
                                                               : Access::NoWayBack;
        accesses.push_back(access);
        reach.reached += isFree[index++] != 0 ? area.cells : 0;
        if (area.ground == WalkGrid::Open && access != Access::Free)
            reach.regions.append({grid->positionOf(area.first), area.cells, access, hasWayBack});
    }
    for (const WalkGrid::Sheet &sheet : grid->sheets()) {
        std::vector<Access> cells(sheet.end() - sheet.first);
        for (int cell = sheet.first; Access & access : cells) {
            const int area = areas.areaOf(cell++);
            access = area < 0 ? Access::None : accesses[area];
        }
        reach.levels.append({sheet.z, sheet.box, std::move(cells)});
    }
    return reach;
}

Result<Route> shortestRoute(const MapFile &map, const Legend &legend, MapPosition from, MapPosition to,
                            const rows::Effects *rows)
{
    const Result<WalkGrid> grid = WalkGrid::of(map, legend, rows);
    if (!grid)
        return refuse(grid.error());
    const Result<int> start = grid->standAt(from);
    const Result<int> goal = grid->standAt(to);
    if (!start || !goal)
        return refuse(start ? goal.error() : start.error());
    for (const bool opensDoors : {false, true}) {
        Route route{.needsDoor = opensDoors};
        for (const int cell : searchRoute(*grid, *start, *goal, opensDoors))
            route.cells.prepend(grid->positionOf(cell));
        if (!route.cells.isEmpty())
            return route;
    }
    return refuse(Tr::tr("No route leads there, unless the game’s database holds a teleport that is not "
                         "among the map’s rows."));
}

} // namespace wj
