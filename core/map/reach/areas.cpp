#include "core/map/reach/areas.h"

namespace wj {
namespace {

WalkGrid::Ground areaGround(WalkGrid::Ground ground)
{
    return ground == WalkGrid::Exit ? WalkGrid::Open : ground;
}

} // namespace

Areas::Areas(const WalkGrid &grid) : m_labels(grid.size(), -1)
{
    std::vector<Way> ways;
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (grid[cell] >= WalkGrid::Open && m_labels[cell] < 0)
            flood(grid, cell, ways);
        else if (grid[cell] == WalkGrid::Teleport)
            ways.emplace_back(-1, cell);
    }
    while (!ways.empty()) {
        const auto [from, cell, isStep] = ways.back();
        ways.pop_back();
        if (isStep && grid[cell] == WalkGrid::Teleport) {
            teleport(grid, {from, cell}, ways);
            continue;
        }
        if (grid[cell] == WalkGrid::Air) {
            for (const int landing : grid.landings(cell))
                ways.emplace_back(from, landing);
            continue;
        }
        if (m_labels[cell] < 0) {
            m_labels[cell] = int(m_areas.size());
            m_areas.push_back({cell, 0, WalkGrid::Blocked});
            for (const int step : grid.sheetOf(cell).steps()) {
                if (grid[cell + step] != WalkGrid::Blocked)
                    ways.emplace_back(m_labels[cell], cell + step, true);
            }
        }
        link(from, m_labels[cell]);
    }
}

void Areas::teleport(const WalkGrid &grid, Way way, std::vector<Way> &ways)
{
    const WalkGrid::Jump jump = grid.jumpAt(way.cell);
    if (jump.refusal >= 0)
        ways.emplace_back(way.from, jump.refusal);
    if (jump.landing < 0)
        return;
    // Its lock is like a door that has no cell.
    if (jump.isLocked) {
        m_areas.push_back({way.cell, 0, WalkGrid::Locked});
        link(std::exchange(way.from, int(m_areas.size()) - 1), int(m_areas.size()) - 1);
    }
    ways.emplace_back(way.from, jump.landing);
}

void Areas::flood(const WalkGrid &grid, int first, std::vector<Way> &ways)
{
    const int label = int(m_areas.size());
    const int lookedAt =
        -2 - label; // marks air and teleports, so that each way from this area is followed once
    const std::array<int, 8> steps = grid.sheetOf(first).steps();
    Area area{first, 0, areaGround(grid[first])};
    m_labels[first] = label;
    for (std::vector<int> pending{first}; !pending.empty(); ++area.cells) {
        const int cell = pending.back();
        pending.pop_back();
        if (grid[cell] >= WalkGrid::Exit) {
            for (const int landing : grid.landings(cell))
                ways.emplace_back(label, landing);
        }
        for (const int step : steps) {
            const int next = cell + step;
            if (grid[next] == WalkGrid::Blocked || m_labels[next] == label || m_labels[next] == lookedAt)
                continue;
            if (areaGround(grid[next]) == area.ground) {
                m_labels[next] = label;
                pending.push_back(next);
                continue;
            }
            ways.emplace_back(label, next, true);
            if (grid[next] < WalkGrid::Open)
                m_labels[next] = lookedAt;
        }
    }
    m_areas.push_back(area);
}

void Areas::link(int from, int to)
{
    if (from < 0)
        return;
    std::vector<int> &targets = m_areas[from].leadsTo;
    if (from != to && (targets.empty() || targets.back() != to))
        targets.push_back(to);
}

void Areas::spread(int start, Doors doors, std::vector<char> &marked) const
{
    marked[start] = 1;
    for (std::vector<int> pending{start}; !pending.empty();) {
        const Area &area = m_areas[pending.back()];
        pending.pop_back();
        for (const int next : area.leadsTo) {
            const WalkGrid::Ground ground = m_areas[next].ground;
            const Doors needed = ground == WalkGrid::Secret   ? Doors::Secret
                                 : ground == WalkGrid::Locked ? Doors::Locked
                                                              : Doors::Plain;
            if (needed <= doors && std::exchange(marked[next], 1) == 0)
                pending.push_back(next);
        }
    }
}

std::vector<char> Areas::leadingTo(int goal) const
{
    std::vector<std::vector<int>> sources(m_areas.size());
    for (int from = 0; from < std::ssize(m_areas); ++from) {
        for (const int to : m_areas[from].leadsTo)
            sources[to].push_back(from);
    }
    std::vector<char> marked(m_areas.size());
    marked[goal] = 1;
    for (std::vector<int> pending{goal}; !pending.empty();) {
        const int area = pending.back();
        pending.pop_back();
        for (const int from : sources[area]) {
            if (std::exchange(marked[from], 1) == 0)
                pending.push_back(from);
        }
    }
    return marked;
}

} // namespace wj
