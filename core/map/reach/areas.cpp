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
    // An area, and a cell that a player steps or is carried to from it.
    std::vector<std::pair<int, int>> ways;
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (grid[cell] >= WalkGrid::Open && m_labels[cell] < 0)
            flood(grid, cell, ways);
    }
    while (!ways.empty()) {
        const auto [from, cell] = ways.back();
        ways.pop_back();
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
                    ways.emplace_back(m_labels[cell], cell + step);
            }
        }
        link(from, m_labels[cell]);
    }
}

void Areas::flood(const WalkGrid &grid, int first, std::vector<std::pair<int, int>> &ways)
{
    const int label = int(m_areas.size());
    const int lookedAt = -2 - label; // marks air, so that each fall from this area is followed once
    const std::array<int, 8> steps = grid.sheetOf(first).steps();
    Area area{first, 0, areaGround(grid[first])};
    m_labels[first] = label;
    for (std::vector<int> pending{first}; !pending.empty(); ++area.cells) {
        const int cell = pending.back();
        pending.pop_back();
        if (grid[cell] == WalkGrid::Exit) {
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
            ways.emplace_back(label, next);
            if (grid[next] == WalkGrid::Air)
                m_labels[next] = lookedAt;
        }
    }
    m_areas.push_back(area);
}

void Areas::link(int from, int to)
{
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
