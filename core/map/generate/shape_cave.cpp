#include "core/map/generate/site.h"

#include <algorithm>
#include <limits>

namespace wj {
namespace {

/// For each cell, the nearest of some scattered points, as seen through a warped lens. Points are numbered.
std::vector<int> chambersOf(const Site &site, int spacing, Chance &chance)
{
    constexpr int unit = 16; // positions are in sixteenths of a cell
    constexpr int margin = 3;
    const int pitch = spacing * unit;
    const int columns = site.width() / spacing + 2 * margin + 1;
    std::vector<QPoint> points(size_t(columns) * (site.height() / spacing + 2 * margin + 1));
    for (int index = 0; QPoint & point : points) {
        point.setX(index % columns * pitch + chance.below(pitch));
        point.setY(index++ / columns * pitch + chance.below(pitch));
    }
    const std::vector<int> warpX = chance.hills(site.width(), site.height(), 3);
    const std::vector<int> warpY = chance.hills(site.width(), site.height(), 3);
    std::vector<int> chambers(site.size());
    for (int y = 0, cell = 0; y < site.height(); ++y) {
        for (int x = 0; x < site.width(); ++x, ++cell) {
            const QPoint seen(x * unit + margin * pitch + (warpX[cell] - 512) / 24,
                              y * unit + margin * pitch + (warpY[cell] - 512) / 24);
            const int middle = seen.y() / pitch * columns + seen.x() / pitch;
            qint64 nearest = std::numeric_limits<qint64>::max();
            for (int row = middle - columns; row <= middle + columns; row += columns) {
                for (int index = row - 1; index <= row + 1; ++index) {
                    const QPoint gap = points[index] - seen;
                    nearest = std::min(nearest, qint64(QPoint::dotProduct(gap, gap)) << 32 | index);
                }
            }
            chambers[cell] = int(nearest & 0xffffffff);
        }
    }
    return chambers;
}

int rockRound(const Site &site, int cell)
{
    int count = 0;
    for (int row = cell - site.width(); row <= cell + site.width(); row += site.width()) {
        for (int next = row - 1; next <= row + 1; ++next)
            count += site[next] == Material::Rock ? 1 : 0;
    }
    return count;
}

} // namespace

// The game's own caves are passages two or three cells wide between thin walls. Here they come of small
// chambers, some solid, with the walls between others knocked out.
void shapeCave(Site &site, const Recipe &recipe, Chance &chance)
{
    const int width = site.width();
    const std::vector<int> chambers = chambersOf(site, 4, chance);
    const std::vector<int> outline = chance.hills(width, site.height(), 8, 2);
    const std::vector<int> halls = chance.hills(width, site.height(), 10);
    const std::vector<int> damp = chance.hills(width, site.height(), 9, 2);
    const int deepestBite = std::min({width, site.height(), 48}) / 4;
    const int hallsFrom = site.threshold(halls, 100 - recipe.scale * 3 / 10);
    const int poolsFrom = site.threshold(damp, 100 - recipe.extras / 7);
    const int solidShare = 20 - recipe.ground / 5;
    const int wallShare = 72 - recipe.ground / 4;
    const Chance dice = chance;

    const auto isRock = [&](int cell) {
        if (site.depth(cell) <= 1 + std::max(outline[cell] - 300, 0) * deepestBite / 600)
            return true;
        const int own = chambers[cell];
        const bool isHall = halls[cell] >= hallsFrom;
        return dice.at({own, own}, 100) < (isHall ? 0 : solidShare)
               || std::ranges::any_of(
                   std::array{1, width, width + 1},
                   [&](int step) {
                       const int other = chambers[cell + step];
                       return other != own
                              && dice.at({std::min(own, other), std::max(own, other)}, 100)
                                     < (isHall ? 6 : wallShare);
                   });
    };
    for (int cell = 0; cell < site.size(); ++cell)
        site[cell] = isRock(cell) ? Material::Rock : Material::Floor;
    for (int cell = 0; cell < site.size(); ++cell) {
        if (site[cell] == Material::Rock)
            continue;
        const int rock = rockRound(site, cell);
        site[cell] = rock >= 7                                         ? Material::Rock
                     : damp[cell] >= poolsFrom                         ? Material::Water
                     : rock >= 5 && chance.below(1000) < recipe.extras ? Material::Rubble
                                                                       : Material::Floor;
    }
    site.dropPatches(5, Material::Rock);
}

} // namespace wj
