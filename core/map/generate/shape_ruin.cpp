#include "core/map/generate/decor.h"

#include <QSet>

#include <algorithm>

namespace wj {
namespace {

/// The game's dungeons waste no ground: small rooms, closets and short passages fill a lattice, each sharing
/// its walls, inside one skin of rock. A few halls stand out, and water and falls of rock have cut across the
/// plan. A *node* is a cell whose x and y are both even; walls lie between nodes.
class RuinBuilder
{
public:
    RuinBuilder(Site &site, const Recipe &recipe, Chance &chance, Decor &decor)
        : m_site(site), m_recipe(recipe), m_chance(chance), m_decor(decor), m_patches(site.size(), outside)
    {
    }

    void run()
    {
        outline();
        const int area = m_site.size();
        for (int count = (area * (m_recipe.extras + 10) + 20'000) / 32'000; count > 0; --count)
            addHall();
        for (int count = area / 2; count > 0; --count)
            addRoom();
        for (int cell = 0; cell < area; ++cell) {
            if (m_patches[cell] == vacant && isNode(cell))
                addPassage(cell);
        }
        addDoors();
        for (int count = (area * m_recipe.extras + 70'000) / 120'000; count > 0; --count) {
            const int fate = m_chance.below(10);
            if (fate < 7)
                flood();
            if (fate > 3)
                collapse();
        }
        for (int count = (area + 400) / 900; count > 0; --count)
            burrow();
        m_site.dropPatches(3, Material::Wall);
    }

private:
    static constexpr int outside = -2;
    static constexpr int vacant = -1;

    bool isNode(int cell) const { return ((m_site.pointOf(cell).x() | m_site.pointOf(cell).y()) & 1) == 0; }
    QPoint anyNode()
    {
        const int x = m_chance.below((m_site.width() + 1) / 2);
        return 2 * QPoint(x, m_chance.below((m_site.height() + 1) / 2));
    }

    /// All the site, less some square bites.
    void outline()
    {
        std::vector<bool> isBitten(m_site.size());
        const QRect whole({}, m_site.box().size());
        const int most = std::min({whole.width(), whole.height(), 60}) * (120 - m_recipe.ground) / 500;
        for (int count = most == 0 ? 0 : 2 + (whole.width() + whole.height()) / 25; count > 0; --count) {
            QPoint middle = anyNode();
            const int edge = m_chance.below(9);
            if (edge < 4)
                middle.setX(edge % 2 * whole.right());
            else if (edge < 8)
                middle.setY(edge % 2 * whole.bottom());
            const int across = 2 + m_chance.below(2 * most);
            const int down = 2 + m_chance.below(2 * most);
            const QPoint half = edge < 8 ? QPoint(across, down) : QPoint(across / 2, down / 2);
            for (const int cell : m_site.cellsOf(QRect(middle - half, middle + half) & whole))
                isBitten[cell] = true;
        }
        for (int cell = 0; cell < m_site.size(); ++cell) {
            if (!isNode(cell) || m_site.depth(cell) < 3 || isBitten[cell])
                continue;
            for (const int near : m_site.cellsOf({m_site.pointOf(cell) - QPoint(1, 1), QSize(3, 3)})) {
                m_site[near] = Material::Wall;
                m_patches[near] = vacant;
            }
        }
    }

    bool fits(QRect room) const
    {
        return QRect({}, m_site.box().size()).contains(room)
               && m_patches[m_site.cellAt(room.topLeft())] == vacant
               && std::ranges::all_of(m_site.cellsOf(room),
                                      [this](int cell) { return m_patches[cell] == vacant; });
    }

    void open(QRect box, int patch)
    {
        for (const int cell : m_site.cellsOf(box)) {
            m_site[cell] = Material::Floor;
            m_patches[cell] = patch;
        }
    }

    void addHall()
    {
        const Decor::Piece hall = m_decor.deal(Decor::Hall);
        for (int attempt = 0; attempt < 60; ++attempt) {
            const QRect room(anyNode(), hall.size());
            if (fits(room) && m_decor.isVacant(room.adjusted(-1, -1, 1, 1), 2)) {
                open(room, m_patchCount++);
                return m_decor.lay(hall, room.topLeft());
            }
        }
    }

    /// Most are three cells square. Some have a second wing, and some are furnished.
    void addRoom()
    {
        const auto side = [this] {
            const int roll = m_chance.below(100) + m_recipe.scale * 3 / 5;
            return roll < 108 ? 3 : roll < 128 ? 5 : 7;
        };
        const bool isFurnished = m_chance.below(700) < m_recipe.extras;
        const Decor::Piece piece = isFurnished ? m_decor.deal(Decor::Room) : Decor::Piece();
        const int width = side();
        const QSize size = isFurnished ? piece.size() : QSize(width, side());
        const QRect room(anyNode(), size);
        if (!fits(room))
            return;
        const int shift = 2 * m_chance.below(2);
        const QRect wing(room.bottomRight() - QPoint(shift, 2 - shift), QSize(3, 3));
        const bool hasWing = m_chance.percent(25) && fits(wing);
        open(room, m_patchCount);
        if (hasWing && !isFurnished)
            open(wing, m_patchCount);
        ++m_patchCount;
        if (isFurnished && m_decor.isVacant(room.adjusted(-1, -1, 1, 1), 2))
            m_decor.lay(piece, room.topLeft());
    }

    /// It prefers to go straight on, and may be no more than a closet.
    void addPassage(int first)
    {
        const int patch = m_patchCount++;
        open({m_site.pointOf(first), QSize(1, 1)}, patch);
        std::vector<int> trail{first};
        for (int left = m_chance.percent(22) ? 0 : 2 + m_chance.below(14), heading = 0;
             left > 0 && !trail.empty();) {
            const int cell = trail.back();
            std::vector<int> ways;
            std::ranges::copy_if(m_site.sides(), std::back_inserter(ways),
                                 [&](int side) { return m_patches[cell + 2 * side] == vacant; });
            if (ways.empty()) {
                trail.pop_back();
                continue;
            }
            if (!std::ranges::contains(ways, heading) || m_chance.percent(25))
                heading = ways[m_chance.below(int(ways.size()))];
            for (const int next : {cell + heading, cell + 2 * heading})
                open({m_site.pointOf(next), QSize(1, 1)}, patch);
            trail.push_back(cell + 2 * heading);
            --left;
        }
    }

    /// Enough to join everything, and a few more for loops.
    void addDoors()
    {
        std::vector<std::pair<int, int>> walls;
        for (int cell = 0; cell < m_site.size(); ++cell) {
            for (const int step : {1, m_site.width()}) {
                if (m_patches[cell] >= 0 && isNode(cell) && m_patches[cell + 2 * step] >= 0
                    && m_patches[cell + 2 * step] != m_patches[cell] && m_decor.isPlainFloor(cell)
                    && m_decor.isPlainFloor(cell + 2 * step))
                    walls.emplace_back(cell + step, step);
            }
        }
        m_chance.shuffle(walls);
        Joins joins(m_patchCount);
        QSet<std::pair<int, int>> neighbours;
        for (const auto &[cell, step] : walls) {
            const std::pair<int, int> pair = std::minmax(m_patches[cell - step], m_patches[cell + step]);
            if (!joins.join(pair.first, pair.second)
                && (neighbours.contains(pair) || m_decor.isKept(cell - step) || m_decor.isKept(cell + step)
                    || !m_chance.percent(14)))
                continue;
            neighbours.insert(pair);
            m_site[cell] = m_decor.isKept(cell) || m_chance.percent(80) ? Material::Door : Material::Floor;
        }
    }

    bool isBreakable(int cell) const { return m_site.depth(cell) > 2 && !m_decor.isKept(cell); }

    /// A stream, which breaks the walls that it meets and ends in a pool.
    void flood()
    {
        const QPoint spring = anyNode();
        const bool isWest = spring.x() < m_site.width() / 2;
        const int heading = spring.y() < m_site.height() / 2 ? (isWest ? 1 : 3) : (isWest ? 7 : 5);
        QPoint mouth = spring;
        const auto wet = [&](int cell) {
            m_site[cell] = Material::Water;
            mouth = m_site.pointOf(cell);
            for (const int side : m_site.sides()) {
                if (m_site[cell + side] == Material::Wall && isBreakable(cell + side) && m_chance.percent(6))
                    m_site[cell + side] = Material::Rubble;
            }
        };
        m_decor.wander(spring, (heading + 7 + 2 * m_chance.below(2)) % 8, 12 + m_chance.below(16), 2, wet);
        for (const int turn : {0, 3, 5})
            m_decor.wander(mouth, (heading + turn) % 8, 4, 3, wet);
    }

    /// A fall of rock, and a crack that leads away from it.
    void collapse()
    {
        const QPoint middle = anyNode();
        const int radius = 3 + m_chance.below(3);
        const QRect whole({}, m_site.box().size());
        for (const int cell :
             m_site.cellsOf(whole & QRect(middle, middle).adjusted(-radius, -radius, radius, radius))) {
            const QPoint gap = m_site.pointOf(cell) - middle;
            if (!isBreakable(cell) || m_chance.below(radius * radius) < QPoint::dotProduct(gap, gap))
                continue;
            const int roll = m_chance.below(10);
            if (m_site[cell] == Material::Wall)
                m_site[cell] = roll < 6 ? Material::Rubble : roll < 8 ? Material::Floor : Material::Wall;
            else if (m_site[cell] == Material::Floor && roll < 2)
                m_site[cell] = Material::Rubble;
        }
        const int heading = m_chance.below(8);
        m_decor.wander(middle, heading, 6 + m_chance.below(8), 1, [&](int cell) {
            if (!m_site.isPassable(cell))
                m_site[cell] = m_site[cell] == Material::Wall && m_chance.percent(50) ? Material::Rubble
                                                                                      : Material::Floor;
        });
    }

    /// A natural tunnel, in the rock that the builders left.
    void burrow()
    {
        for (int attempt = 0; attempt < 30; ++attempt) {
            const QPoint mouth = anyNode();
            if (m_patches[m_site.cellAt(mouth)] != outside || m_site.depth(m_site.cellAt(mouth)) < 3)
                continue;
            const int heading = m_chance.below(8);
            for (const int turn : {0, 4}) {
                m_decor.wander(mouth, (heading + turn) % 8, 7, 1, [this](int cell) {
                    if (m_site[cell] == Material::Rock)
                        m_site[cell] = m_chance.percent(20) ? Material::Rubble : Material::Floor;
                });
            }
            return;
        }
    }

    Site &m_site;
    const Recipe &m_recipe;
    Chance &m_chance;
    Decor &m_decor;
    std::vector<int> m_patches; ///< the room or passage that each cell is part of
    int m_patchCount = 0;
};

} // namespace

void shapeRuin(Site &site, const Recipe &recipe, Chance &chance, Decor &decor)
{
    RuinBuilder(site, recipe, chance, decor).run();
}

} // namespace wj
