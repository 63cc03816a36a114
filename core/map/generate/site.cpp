#include "core/map/generate/site.h"

#include <algorithm>
#include <numeric>

namespace wj {

Site::Site(const Cells &area)
    : m_box(area.bounds()), m_cells(size_t(width()) * height(), Material::Rock), m_depths(m_cells.size())
{
    area.forEach([this](QPoint cell, Glyph) {
        const bool isOnBox = cell.x() == m_box.left() || cell.x() == m_box.right() || cell.y() == m_box.top()
                             || cell.y() == m_box.bottom();
        m_depths[indexOf(cell)] = isOnBox ? 1 : 255;
    });
    const auto lower = [this](int cell, int way) {
        if (m_depths[cell] > 1) {
            const int row = cell + way * width();
            const int nearest =
                std::min({m_depths[cell + way], m_depths[row - 1], m_depths[row], m_depths[row + 1]});
            m_depths[cell] = quint8(std::min<int>(m_depths[cell], nearest + 1));
        }
    };
    for (int cell = 0; cell < size(); ++cell)
        lower(cell, -1);
    for (int cell = size() - 1; cell >= 0; --cell)
        lower(cell, 1);
}

bool Site::isPassable(int cell) const
{
    return m_cells[cell] != Material::Rock && m_cells[cell] != Material::Wall
           && m_cells[cell] != Material::Reef;
}

bool Site::touchesPassable(int cell) const
{
    // A step off the west or east side comes to the edge of another row, which is closed.
    for (const int row : {cell - width(), cell, cell + width()}) {
        for (const int next : {row - 1, row, row + 1}) {
            if (next >= 0 && next < size() && isPassable(next))
                return true;
        }
    }
    return false;
}

int Site::threshold(const std::vector<int> &values, int percent) const
{
    std::vector<qint64> counts(4096);
    for (int cell = 0; cell < size(); ++cell)
        counts[std::clamp(values[cell], 0, 4095)] += isInner(cell) ? 1 : 0;
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return int(std::ranges::upper_bound(counts, counts.back() * percent / 100) - counts.begin());
}

std::vector<int> Site::label(std::vector<int> &labels, bool includesWater) const
{
    labels.assign(size(), -1);
    std::vector<int> sizes;
    std::vector<int> pending;
    const auto visit = [&](int cell) {
        if (labels[cell] < 0 && (includesWater ? isPassable(cell) : isDry(cell))) {
            labels[cell] = int(sizes.size());
            pending.push_back(cell);
        }
    };
    for (int first = 0; first < size(); ++first) {
        visit(first);
        int count = 0;
        for (; !pending.empty(); ++count) {
            const int cell = pending.back();
            pending.pop_back();
            for (const int side : sides())
                visit(cell + side);
        }
        if (count > 0)
            sizes.push_back(count);
    }
    return sizes;
}

void Site::dropPatches(int least, Material filling)
{
    std::vector<int> labels;
    const std::vector<int> sizes = label(labels, false);
    for (int cell = 0; cell < size(); ++cell) {
        if (labels[cell] >= 0 && sizes[labels[cell]] < least)
            m_cells[cell] = filling;
    }
}

bool Site::joinGround()
{
    // Every patch spreads at one pace. Where two that are still apart meet, the way back to each is opened.
    std::vector<int> owners;
    int apart = int(label(owners, false).size());
    Joins joins(apart);
    std::vector<int> cameFrom(size(), -1);
    std::vector<int> queue;
    for (int cell = 0; cell < size(); ++cell) {
        if (owners[cell] >= 0)
            queue.push_back(cell);
    }
    const auto open = [&](int cell) {
        for (; !isDry(cell); cell = cameFrom[cell])
            m_cells[cell] = m_cells[cell] == Material::Water ? Material::Bridge : Material::Floor;
    };
    for (size_t index = 0; index < queue.size() && apart > 1; ++index) {
        const int cell = queue[index];
        for (const int side : sides()) {
            const int next = cell + side;
            if (owners[next] < 0 && isInner(next)) {
                owners[next] = owners[cell];
                cameFrom[next] = cell;
                queue.push_back(next);
            } else if (owners[next] >= 0 && owners[next] != owners[cell]
                       && joins.join(owners[cell], owners[next])) {
                open(cell);
                open(next);
                --apart;
            }
        }
    }

    std::vector<char> hasGround(label(owners, true).size());
    for (int cell = 0; cell < size(); ++cell) {
        if (isDry(cell))
            hasGround[owners[cell]] = 1;
    }
    for (int cell = 0; cell < size(); ++cell) {
        if (owners[cell] >= 0 && hasGround[owners[cell]] == 0)
            m_cells[cell] = Material::Rock;
    }
    return apart == 1;
}

Joins::Joins(int count) : m_parents(count)
{
    std::iota(m_parents.begin(), m_parents.end(), 0);
}

int Joins::rootOf(int patch)
{
    while (m_parents[patch] != patch)
        patch = m_parents[patch] = m_parents[m_parents[patch]];
    return patch;
}

bool Joins::join(int one, int other)
{
    one = rootOf(one);
    other = rootOf(other);
    m_parents[std::max(one, other)] = std::min(one, other);
    return one != other;
}

} // namespace wj
