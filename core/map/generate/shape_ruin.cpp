#include "core/map/generate/decor.h"

#include <QSet>

#include <algorithm>

namespace wj {
namespace {

/// The game's dungeons waste no ground: small rooms and winding passages fill a lattice, each sharing its
/// walls. One or two big features stand out, mostly at the edge. Each seed draws its own mix of all these.
/// A *node* is a cell whose x and y are both even; the rock left between nodes becomes the walls.
class RuinBuilder
{
public:
    RuinBuilder(Site &site, const Recipe &recipe, Chance &chance, Decor &decor)
        : m_site(site), m_recipe(recipe), m_chance(chance), m_decor(decor), m_whole({}, site.box().size()),
          m_patches(site.size(), outside)
    {
    }

    void run()
    {
        for (int cell = 0; cell < m_site.size(); ++cell)
            m_patches[cell] = m_site.depth(cell) > 2 ? vacant : outside;
        const int features = (m_site.size() * (m_recipe.extras + 10) + between(20'000, 60'000)) / 48'000;
        int streams = 0;
        for (int count = 0; count < features; ++count) {
            const int roll = count == 0 ? 0 : m_chance.below(10);
            if (roll < 4)
                addHall();
            else if (roll < 8)
                addCavern(roll < 6);
            else
                ++streams;
        }
        biteOutline();
        for (int count = m_site.size() / between(5, 14); count > 0; --count)
            addRoom();
        for (int cell = 0; cell < m_site.size(); ++cell) {
            if (m_patches[cell] == vacant && isNode(cell))
                addPassage(cell);
        }
        addDoors();
        for (; streams > 0; --streams)
            flood();
        m_site.dropPatches(3, Material::Rock);
    }

private:
    static constexpr int outside = -2;
    static constexpr int vacant = -1;

    bool isNode(int cell) const { return ((m_site.pointOf(cell).x() | m_site.pointOf(cell).y()) & 1) == 0; }
    int between(int least, int most) { return least + m_chance.below(most - least + 1); }
    // Braces, unlike a call, draw their numbers in one order on every machine.
    QPoint anyNode() { return {m_chance.below(m_site.width()) & ~1, m_chance.below(m_site.height()) & ~1}; }
    /// Odd sides, of so many nodes.
    QSize anySize(int least, int most)
    {
        return {2 * between(least, most) - 1, 2 * between(least, most) - 1};
    }
    /// The way in from one of the site's edges, or none for its middle, of which a large site has more.
    QPoint anyEdge()
    {
        static constexpr std::array<QPoint, 5> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {}}};
        return ways[std::min(m_chance.below(5 + m_site.size() / 2000), 4)];
    }
    QRect anyPlace(QSize size, QPoint inward)
    {
        const QPoint node = anyNode();
        const auto place = [](int middle, int way, int length, int room) {
            const int first = way == 0 ? middle - length / 2 : way > 0 ? 0 : room;
            return std::max(std::min(first, room - 2 - length), 2) & ~1;
        };
        return {place(node.x(), inward.x(), size.width(), m_site.width()),
                place(node.y(), inward.y(), size.height(), m_site.height()), size.width(), size.height()};
    }

    void bite(QRect box, QRect spared = {})
    {
        for (const int cell : m_site.cellsOf(box & m_whole)) {
            if (m_patches[cell] == vacant && !spared.contains(m_site.pointOf(cell)))
                m_patches[cell] = outside;
        }
    }

    /// Square bites, mostly at corners.
    void biteOutline()
    {
        const int most = std::min({m_site.width(), m_site.height(), 60}) * (120 - m_recipe.ground) / 400;
        const int bites = (m_site.width() + m_site.height()) * (120 - m_recipe.ground) / 2500;
        for (int count = between(bites / 2, bites); count > 0 && most > 1; --count) {
            const QPoint inward{between(-1, 1), m_chance.percent(80) ? between(0, 1) * 2 - 1 : 0};
            bite(anyPlace(anySize(2, most), inward));
        }
    }

    bool fits(QRect room) const
    {
        return !room.isEmpty() && m_whole.contains(room)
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

    /// At an edge it has a way in that faces the rest, which may draw back to leave it as a wing.
    void addHall()
    {
        const Decor::Piece hall = m_decor.deal(Decor::Hall);
        for (int attempt = 0; attempt < 60; ++attempt) {
            const QPoint inward = anyEdge();
            const QRect room = anyPlace(hall.size(), inward);
            if (!fits(room) || !m_decor.isVacant(room.adjusted(-1, -1, 1, 1), 2))
                continue;
            std::optional<QPoint> entrance;
            hall.cells.translated(room.topLeft()).forEach([&](QPoint cell, Glyph glyph) {
                if (m_decor.isPlain(glyph) && isNode(m_site.cellAt(cell)) && !room.contains(cell + inward))
                    entrance = cell;
            });
            if (!entrance && (!inward.isNull() || attempt < 20))
                continue;
            open(room, m_patchCount++);
            m_decor.lay(hall, room.topLeft());
            if (entrance && m_chance.percent(120 - m_recipe.ground)) {
                const QPoint along = 40 * QPoint(std::abs(inward.y()), std::abs(inward.x()));
                const int most = (inward.x() == 0 ? m_site.height() : m_site.width()) / 3;
                const int length = inward.x() == 0 ? room.height() : room.width();
                const QPoint back = *entrance - inward * length;
                const QPoint front = back + inward * std::min(length + between(-3, 3), most);
                const QRect neck = QRect::span(*entrance, *entrance + 4 * inward);
                bite(QRect::span(back - along, front + along), neck);
            }
            return;
        }
    }

    /// A lake with ragged shores, or a warren of cracks in fallen rock.
    void addCavern(bool isLake)
    {
        const QSize size = anySize(5, 9);
        QRect box;
        for (int attempt = 0; !fits(box) || (isLake && !m_decor.isVacant(box, 2)); ++attempt) {
            if (attempt == 20)
                return;
            box = anyPlace(size, anyEdge());
        }
        const Material litter = m_chance.percent(isLake ? 60 : 20) ? Material::Sand : Material::Rubble;
        const std::vector<int> hills = m_chance.hills(size.width(), size.height(), 5);
        for (auto hill = hills.begin(); const int cell : m_site.cellsOf(box)) {
            const QPoint gap = m_site.pointOf(cell) - box.center();
            const int out = 400 * gap.x() * gap.x() / (size.width() * size.width())
                            + 400 * gap.y() * gap.y() / (size.height() * size.height()) + *hill++ / 5 - 35;
            m_patches[cell] = m_patchCount;
            if (isLake && out < 195)
                m_site[cell] = out < 40 || out > 155 ? Material::Floor : out > 140 ? litter : Material::Water;
        }
        for (int crack = isLake ? 0 : size.width() * size.height() / 22; crack > 0; --crack) {
            const QPoint start{between(box.left(), box.right()), between(box.top(), box.bottom())};
            m_decor.wander(start, m_chance.below(8), 5, 1, [&](int cell) {
                if (m_patches[cell] == m_patchCount)
                    m_site[cell] = m_chance.percent(18) ? litter : Material::Floor;
            });
        }
        ++m_patchCount;
    }

    /// Most are three cells square. Some turn a corner, and a few are furnished.
    void addRoom()
    {
        const auto side = [this] {
            const int roll = m_chance.below(100) + m_recipe.scale * 3 / 5;
            return roll < 112 ? 3 : roll < 130 ? 5 : 7;
        };
        const QPoint corner = anyNode();
        if (!fits({corner, QSize(3, 3)}) || m_districts.at({corner.x() / 10, corner.y() / 10}, 100) < m_mazes)
            return;
        const bool isFurnished = m_chance.below(1000) < m_recipe.extras;
        const Decor::Piece piece = isFurnished ? m_decor.deal(Decor::Room) : Decor::Piece();
        const QRect room(corner, isFurnished ? piece.size() : QSize{side(), side()});
        if (!fits(room))
            return;
        const QRect wing{corner + 2 * QPoint{between(-1, 1), between(-1, 1)}, anySize(2, 3)};
        if (!isFurnished && m_chance.percent(m_wings) && fits(wing))
            open(wing, m_patchCount);
        open(room, m_patchCount++);
        if (isFurnished && m_decor.isVacant(room.adjusted(-1, -1, 1, 1), 2))
            m_decor.lay(piece, room.topLeft());
    }

    /// It prefers to go straight on, and may be no more than a closet.
    void addPassage(int first)
    {
        const int patch = m_patchCount++;
        open({m_site.pointOf(first), QSize(1, 1)}, patch);
        std::vector<int> trail{first};
        for (int left = m_chance.percent(15) ? 0 : between(2, m_longestPassage), heading = 0;
             left > 0 && !trail.empty();) {
            const int cell = trail.back();
            std::vector<int> ways;
            std::ranges::copy_if(m_site.sides(), std::back_inserter(ways),
                                 [&](int side) { return m_patches[cell + 2 * side] == vacant; });
            if (ways.empty()) {
                trail.pop_back();
                continue;
            }
            if (!std::ranges::contains(ways, heading) || m_chance.percent(m_bends))
                heading = ways[m_chance.below(int(ways.size()))];
            open(QRect::span(m_site.pointOf(cell), m_site.pointOf(cell + 2 * heading)), patch);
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
                if (m_site[cell + side] == Material::Rock && m_site.depth(cell + side) > 2
                    && m_chance.percent(8))
                    m_site[cell + side] = Material::Rubble;
            }
        };
        m_decor.wander(spring, (heading + 7 + 2 * m_chance.below(2)) % 8, between(12, 27), 3, wet);
        for (const int turn : {0, 3, 5})
            m_decor.wander(mouth, (heading + turn) % 8, 4, 3, wet);
    }

    Site &m_site;
    const Recipe &m_recipe;
    Chance &m_chance;
    Decor &m_decor;
    const QRect m_whole;
    // This seed's habits, as percentages but for the last.
    const Chance m_districts{quint64(m_chance.below(1 << 30))};
    const int m_mazes = between(0, 30); ///< districts in which no room starts
    const int m_wings = between(15, 60);
    const int m_bends = between(30, 70);
    const int m_longestPassage = between(8, 22);
    std::vector<int> m_patches; ///< the room or passage that each cell is part of
    int m_patchCount = 0;
};

} // namespace

void shapeRuin(Site &site, const Recipe &recipe, Chance &chance, Decor &decor)
{
    RuinBuilder(site, recipe, chance, decor).run();
}

} // namespace wj
