#include "core/map/generate/decor.h"

#include <algorithm>

namespace wj {
namespace {

/// The game's towns are huddles of small shops that share their walls, along crooked streets and round a
/// square. They stand by a river, in forest that ends at the sea or at mountains.
class TownBuilder
{
public:
    TownBuilder(Site &site, const Recipe &recipe, Chance &chance, Decor &decor)
        : m_site(site), m_recipe(recipe), m_chance(chance), m_decor(decor), m_whole({}, site.box().size()),
          m_plots(site.size(), Country)
    {
    }

    void run()
    {
        growCountry();
        layStreets();
        const int area = int(std::ranges::count(m_plots, Yard));
        for (int count = 0; count < area / 12 && !m_streets.empty(); ++count)
            addBuilding(count % 5 < 3);
        for (int count = m_site.size() * (m_recipe.extras + 20) / 60'000; count > 0; --count)
            addLandmark();
        m_site.dropPatches(4, Material::Wall);
    }

private:
    enum Plot : quint8 { Country, Yard, Street, Shell, Indoors };

    void growCountry()
    {
        const int width = m_site.width();
        const int height = m_site.height();
        const std::vector<int> shore = m_chance.hills(width, height, 10, 3, 60);
        const std::vector<int> growth = m_chance.hills(width, height, 7, 3, 70);
        const int forestFrom = m_site.threshold(growth, 65 - m_recipe.extras * 3 / 5);
        const int deepest = std::min({width, height, 64}) / 4;
        const int seaSide = m_chance.below(4);
        const int townSize = 200 + m_recipe.ground * 5;
        for (int cell = 0; cell < m_site.size(); ++cell) {
            // From -1000 to 1000.
            const int across = int(qint64(2 * m_site.pointOf(cell).x() + 1 - width) * 1000 / width);
            const int down = int(qint64(2 * m_site.pointOf(cell).y() + 1 - height) * 1000 / height);
            const int far = (across * across + down * down) / 1000;
            const bool isSea = std::array{across, -across, down, -down}[seaSide] + shore[cell] > 150;
            const int rim = 1 + (isSea ? 1 : 0) + std::max(shore[cell] + far / 2 - 750, 0) * deepest / 450;
            const int inland = m_site.depth(cell) - rim;
            if (inland <= 0)
                m_site[cell] = !isSea                 ? Material::Rock
                               : m_site.isInner(cell) ? Material::Water
                                                      : Material::Reef;
            else if (isSea && inland == 1)
                m_site[cell] = growth[cell] % 4 == 0 || growth[cell] < 450 ? Material::Sand : Material::Floor;
            else
                m_site[cell] = growth[cell] >= forestFrom ? Material::Forest : Material::Floor;
            if (inland > 1 && far + (shore[cell] - 512) / 4 < townSize) {
                m_plots[cell] = Yard;
                m_decor.addToTown(cell);
                m_site[cell] = far < townSize / 2 && growth[cell] < 620 ? Material::Floor : m_site[cell];
            }
        }
        // The river passes to one side of the middle.
        const int turn = m_chance.below(4);
        const QPoint bank =
            m_whole.center()
            + std::array{QPoint(0, height / 4), QPoint(width / 4, 0)}[turn % 2] * (turn < 2 ? 1 : -1);
        for (const int heading : {turn % 2 * 2, turn % 2 * 2 + 4}) {
            m_decor.wander(bank, heading, deepest < 5 ? 0 : width + height, 2, [this](int cell) {
                m_site[cell] = m_site[cell] == Material::Rock ? Material::Rock : Material::Water;
            });
        }
        m_site.dropPatches(9, Material::Water);
    }

    void pave(QRect box)
    {
        for (const int cell : m_site.cellsOf(box & m_whole)) {
            if (m_plots[cell] != Yard)
                continue;
            m_plots[cell] = Street;
            if (m_site[cell] == Material::Water)
                continue; // bridges come later, where they are needed
            m_site[cell] = Material::Floor;
            m_streets.push_back(m_site.pointOf(cell));
        }
    }

    /// Long streets run east and west, with lanes between them that do not line up.
    void layStreets()
    {
        const QPoint middle = m_whole.center();
        const int block = 9 + m_recipe.scale / 20;
        for (int y = middle.y() % block - block; y < m_whole.height(); y += block) {
            for (int x = -m_chance.below(block), bend = 0; x < m_whole.width();) {
                const int length = block - 1 + m_chance.below(6);
                pave({x, y + bend, length + 1, y == middle.y() ? 2 : 1});
                pave({x, y - 1, m_chance.percent(25) ? 2 : 1, block + 3});
                bend = std::clamp(bend + m_chance.below(3) - 1, -1, 1);
                x += length;
            }
        }
        const int half = m_whole.height() < 24 ? 1 : 3;
        const QRect square = QRect(middle, middle).adjusted(-half, -half, half + 1, half - 1);
        pave(square);
        for (const int cell : m_site.cellsOf(square.adjusted(2, 2, -2, -2) & m_whole)) {
            if (half > 1 && m_plots[cell] == Street)
                m_site[cell] = Material::Water;
        }
        for (int heading = 0; heading < 8; heading += 2) {
            m_decor.wander(middle, heading, m_whole.width(), 1, [this](int cell) {
                if (m_plots[cell] == Country && m_site[cell] == Material::Forest)
                    m_site[cell] = Material::Floor;
            });
        }
    }

    /// How snugly a building with this inside would stand, or 0 if it cannot.
    int snugness(QRect inside) const
    {
        const QRect shell = inside.adjusted(-1, -1, 1, 1);
        if (!m_whole.contains(shell.adjusted(-1, -1, 1, 1))
            || m_plots[m_site.cellAt(inside.center())] != Yard)
            return 0;
        int shared = 1;
        for (const int cell : m_site.cellsOf(shell)) {
            if (m_plots[cell] == Shell && !inside.contains(m_site.pointOf(cell)))
                shared += 2;
            else if (m_plots[cell] != Yard || !m_site.isDry(cell))
                return 0;
        }
        for (const int cell : m_site.cellsOf(shell.adjusted(-1, -1, 1, 1)))
            shared += m_plots[cell] == Street ? 1 : 0;
        return m_decor.isVacant(inside, 4) ? shared : 0;
    }

    void addBuilding(bool isShop)
    {
        const int width = 2 + m_chance.below(3);
        const Decor::Piece shop = isShop ? m_decor.deal(Decor::Shop) : Decor::Piece();
        const QSize size = isShop ? shop.size() : QSize(width, 2 + m_chance.below(2));
        const int tries = std::clamp(4'000'000 / m_site.size(), 12, 200); // a vast town has room enough
        QRect best;
        for (int attempt = 0, most = 0; attempt < tries; ++attempt) {
            const QPoint street = m_streets[m_chance.below(int(m_streets.size()))];
            const int x = m_chance.below(size.width() + 4) - size.width() - 1;
            const int y = m_chance.below(size.height() + 4) - size.height() - 1;
            const std::array offsets{QPoint(x, 2), QPoint(x, -size.height() - 1), QPoint(2, y),
                                     QPoint(-size.width() - 1, y)};
            const QRect inside(street + offsets[attempt % 4], size);
            if (const int fit = snugness(inside); fit > most) {
                most = fit;
                best = inside;
            }
        }
        if (best.isNull())
            return;
        for (const int cell : m_site.cellsOf(best.adjusted(-1, -1, 1, 1))) {
            const bool isInside = best.contains(m_site.pointOf(cell));
            if (m_plots[cell] == Yard)
                m_site[cell] = isInside ? Material::Floor : Material::Wall;
            m_plots[cell] = isInside ? Indoors : Shell;
        }
        m_decor.lay(shop, best.topLeft());
        addDoor(best);
    }

    /// To a street if it can be, or else to a yard or the next building.
    void addDoor(QRect inside)
    {
        std::vector<std::pair<int, int>> ways;
        for (const int cell : m_site.cellsOf(inside)) {
            for (const int side : m_site.sides()) {
                if (m_plots[cell + side] == Shell && m_decor.isPlainFloor(cell)
                    && m_decor.isPlainFloor(cell + 2 * side))
                    ways.emplace_back(cell + side, side);
            }
        }
        m_chance.shuffle(ways);
        std::ranges::stable_partition(ways,
                                      [this](auto way) { return m_plots[way.first + way.second] == Street; });
        if (ways.empty())
            return;
        m_site[ways.front().first] = Material::Door;
        m_plots[ways.front().first] = Indoors; // so that no later wall is built against it
    }

    void addLandmark()
    {
        const Decor::Piece piece = m_decor.deal(Decor::Wild);
        for (int attempt = 0; attempt < 80; ++attempt) {
            const QRect box(m_site.pointOf(m_chance.below(m_site.size())), piece.size());
            if (m_decor.isVacant(box, 3) && std::ranges::all_of(m_site.cellsOf(box), [this](int cell) {
                    return m_plots[cell] == Country && m_site.isDry(cell);
                }))
                return m_decor.lay(piece, box.topLeft());
        }
    }

    Site &m_site;
    const Recipe &m_recipe;
    Chance &m_chance;
    Decor &m_decor;
    QRect m_whole;
    std::vector<Plot> m_plots;
    std::vector<QPoint> m_streets;
};

} // namespace

void shapeTown(Site &site, const Recipe &recipe, Chance &chance, Decor &decor)
{
    TownBuilder(site, recipe, chance, decor).run();
}

} // namespace wj
