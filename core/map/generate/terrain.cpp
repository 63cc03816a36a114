#include "core/map/generate/terrain.h"

#include "core/map/generate/chance.h"
#include "core/map/shapes.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace wj {
namespace {

constexpr std::array<QPoint, 8> allRound{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

bool isDoorOrStairs(const LegendEntry &entry)
{
    return entry.traits.testAnyFlags({LegendEntry::Door, LegendEntry::Up, LegendEntry::Down});
}

bool isNothing(Glyph glyph)
{
    return !glyph.exists() || glyph == voidGlyph;
}

/// Sorts the floor round a box into rooms that the box reaches into, and ground that it merely stands on.
class NeighbourRooms
{
public:
    NeighbourRooms(const Level &level, const Legend &legend, QRect box)
        : m_level(level), m_legend(legend), m_box(box)
    {
    }

    bool contains(QPoint cell)
    {
        if (isInside(cell) && !m_isRoom.contains(cell))
            explore(cell);
        return m_isRoom.value(cell);
    }

private:
    bool isInside(QPoint cell) const
    {
        const Glyph glyph = m_level.at(cell);
        return m_legend.isPassable(glyph) && !m_legend[glyph].is(LegendEntry::Door);
    }

    void explore(QPoint first)
    {
        constexpr qsizetype largestRoom = 2500;
        QSet<QPoint> found{first};
        QRect extent;
        bool isClosed = true;
        for (QList<QPoint> pending{first}; isClosed && !pending.isEmpty();) {
            const QPoint cell = pending.takeFirst();
            extent |= QRect(cell, cell);
            for (const QPoint step : std::span(allRound).first(4)) {
                const QPoint next = cell + step;
                isClosed = isClosed && !isNothing(m_level.at(next)) && m_isRoom.value(next, true)
                           && found.size() <= largestRoom;
                if (isInside(next) && !found.contains(next)) {
                    found.insert(next);
                    pending.append(next);
                }
            }
        }
        // A box that stays within a room's own walls divides that room.
        const bool isRoom = isClosed && !extent.adjusted(-1, -1, 1, 1).contains(m_box);
        for (const QPoint cell : std::as_const(found))
            m_isRoom.insert(cell, isRoom);
    }

    const Level &m_level;
    const Legend &m_legend;
    QRect m_box;
    QHash<QPoint, bool> m_isRoom;
};

} // namespace

Cells brushTip(int size, bool isRound, Glyph glyph)
{
    const int lead = (size - 1) / 2;
    Cells tip;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const QPoint twice(2 * x + 1 - size, 2 * y + 1 - size);
            if (!isRound || QPoint::dotProduct(twice, twice) <= size * (size - 1) + size / 4)
                tip.set({x - lead, y - lead}, glyph);
        }
    }
    return tip;
}

Cells scattered(const Level &level, const Legend &legend, const Cells &area, const ScatterMix &mix,
                quint64 seed)
{
    int total = 0;
    for (const ScatterMix::Share &share : mix.shares)
        total += share.weight;
    const Chance whether(seed);
    const Chance which(~seed);
    return area.takenFrom(level).mapped([&](QPoint cell, Glyph old) {
        if (!legend.isPassable(old) || isDoorOrStairs(legend[old]) || whether.at(cell, 100) >= mix.density)
            return Glyph();
        int roll = which.at(cell, total);
        for (const ScatterMix::Share &share : mix.shares) {
            roll -= share.weight;
            if (roll < 0)
                return share.glyph;
        }
        return Glyph();
    });
}

bool Masonry::choose(Glyph glyph, const Legend &legend)
{
    const LegendEntry &entry = legend[glyph];
    if (isNothing(glyph) || isDoorOrStairs(entry) || entry.is(LegendEntry::Hazard))
        return false;
    (entry.is(LegendEntry::Blocks) ? wall : floor) = glyph;
    const auto townFloor = std::ranges::find_if(legend.entries(), [&](const LegendEntry &other) {
        return other.is(LegendEntry::Town) && other.shown == legend.floor();
    });
    if (glyph == wall && townFloor != legend.entries().end()
        && (floor == legend.floor() || floor == townFloor->glyph))
        floor = entry.is(LegendEntry::Town) ? townFloor->glyph : legend.floor();
    return true;
}

void digCave(Cells &stroke, const Level &level, const Legend &legend, QPoint centre, const Cells &tip,
             Masonry masonry)
{
    const Chance rim(0);
    const Cells core = shrunk(tip);
    tip.forEach([&](QPoint offset, Glyph) {
        const QPoint cell = centre + offset;
        if (!offset.isNull() && !core.contains(offset) && rim.at(cell, 100) < 45)
            return;
        if (!legend.isPassable(level.at(cell)))
            stroke.set(cell, masonry.floor);
        for (const QPoint step : allRound) {
            if (isNothing(level.at(cell + step)) && !stroke.contains(cell + step))
                stroke.set(cell + step, masonry.wall);
        }
        // A cell of the rim must not be cut off from the middle.
        const QPoint inward = cell - QPoint(std::clamp(offset.x(), -1, 1), std::clamp(offset.y(), -1, 1));
        if (!offset.isNull() && !core.contains(inward - centre))
            digCave(stroke, level, legend, inward, Cells({}, masonry.floor), masonry);
    });
}

Cells joinedRoom(const Level &level, const Legend &legend, QRect box, Masonry masonry)
{
    NeighbourRooms rooms(level, legend, box);
    const QRect inside = box.adjusted(1, 1, -1, -1);
    return rectangleShape(box, true, masonry.floor).mapped([&](QPoint cell, Glyph floor) {
        const Glyph old = level.at(cell);
        const bool isSpecial = old.exists() && isDoorOrStairs(legend[old]);
        if (box.width() > 2 && box.height() > 2 && inside.contains(cell))
            return isSpecial && !legend[old].is(LegendEntry::Door) ? old : floor;
        return isSpecial || rooms.contains(cell) ? old : masonry.wall;
    });
}

Cells withDoorsFitted(const Level &level, const Legend &legend, const Cells &cells)
{
    const auto wallAt = [&](QPoint cell) {
        const Glyph glyph = cells.contains(cell) ? cells.at(cell) : level.at(cell);
        return !isNothing(glyph)
                       && legend[glyph].traits.testAnyFlags({LegendEntry::Blocks, LegendEntry::Door})
                   ? 1
                   : 0;
    };
    return cells.mapped([&](QPoint cell, Glyph glyph) {
        const LegendEntry &entry = legend[glyph];
        if (!entry.is(LegendEntry::Door) || !entry.turned.exists() || entry.glyph != glyph)
            return glyph;
        const int across = wallAt(cell + QPoint(-1, 0)) + wallAt(cell + QPoint(1, 0));
        const int upright = wallAt(cell + QPoint(0, -1)) + wallAt(cell + QPoint(0, 1));
        return across != upright && (upright > across) != entry.is(LegendEntry::Upright) ? entry.turned
                                                                                         : glyph;
    });
}

Cells cellsInLoop(const Level &level, const QList<QPoint> &loop)
{
    Cells cells;
    std::map<int, std::vector<int>> crossings;
    for (qsizetype index = 0; index < loop.size(); ++index) {
        const QList<QPoint> side = cellsBetween(loop[index], loop[(index + 1) % loop.size()]);
        for (qsizetype step = 0; step < side.size(); ++step) {
            cells.set(side[step], voidGlyph);
            if (step > 0 && side[step].y() != side[step - 1].y()) {
                const QPoint upper = side[side[step].y() < side[step - 1].y() ? step : step - 1];
                crossings[upper.y()].push_back(upper.x());
            }
        }
    }
    for (auto &[y, xs] : crossings) {
        std::ranges::sort(xs);
        for (size_t index = 0; index + 1 < xs.size(); index += 2)
            cells.fill({xs[index], y}, xs[index + 1] - xs[index], voidGlyph);
    }
    return cells.takenFrom(level);
}

Cells grown(const Level &level, const Cells &cells)
{
    Cells wider = cells;
    for (const QPoint step : allRound)
        wider.lay(cells, step);
    return wider.takenFrom(level);
}

Cells shrunk(const Cells &cells)
{
    const auto keptBetween = [](const Cells &from, QPoint step) {
        return from.mapped([&](QPoint cell, Glyph glyph) {
            return from.contains(cell - step) && from.contains(cell + step) ? glyph : Glyph();
        });
    };
    return keptBetween(keptBetween(cells, {1, 0}), {0, 1});
}

} // namespace wj
