#include "core/map/generate/site.h"

#include <algorithm>
#include <bit>

namespace wj {
namespace {

/// Hills on a dome, which sinks before it comes to the edge.
std::vector<int> islandHeights(const Site &site, int period, Chance &chance)
{
    std::vector<int> heights = chance.hills(site.width(), site.height(), period,
                                            std::clamp(int(std::bit_width(uint(period))) - 1, 2, 6), 58);
    for (int y = 0, cell = 0; y < site.height(); ++y) {
        const int down = int(qint64(2 * y + 1 - site.height()) * 1000 / site.height());
        for (int x = 0; x < site.width(); ++x, ++cell) {
            const int across = int(qint64(2 * x + 1 - site.width()) * 1000 / site.width());
            const int shore = std::max(5 - site.depth(cell), 0);
            heights[cell] += 2000 - (across * across + down * down) / 1900 - shore * shore * 22;
        }
    }
    return heights;
}

/// Whether the line where `values` cross `level` runs through this cell. Such lines wander, and never break.
bool isOnContour(const Site &site, const std::vector<int> &values, int level, int cell)
{
    const bool isBelow = values[cell] < level;
    return std::ranges::any_of(std::array{1, site.width(), site.width() + 1},
                               [&](int step) { return (values[cell + step] < level) != isBelow; });
}

} // namespace

void shapeIsland(Site &site, const Recipe &recipe, Chance &chance)
{
    const int width = site.width();
    const int span = std::min(width, site.height());
    const int period = std::max(span * (15 + recipe.scale * 2 / 5) / 100, 4);
    const std::vector<int> heights = islandHeights(site, period, chance);
    const std::vector<int> growth = chance.hills(width, site.height(), 9, 3, 70);
    const std::vector<int> beaches = chance.hills(width, site.height(), 9);
    const std::vector<int> trails = chance.hills(width, site.height(), 16, 2, 35);
    const std::vector<int> rivers = chance.hills(width, site.height(), std::max(span, 24), 4, 40);

    const int land = 25 + recipe.ground * 45 / 100;
    const int seaLevel = site.threshold(heights, 100 - land);
    const int peaksFrom = site.threshold(heights, 100 - land / 12);
    const int forestFrom = site.threshold(growth, 100 - recipe.extras * 95 / 100);
    const int grassFrom = site.threshold(growth, std::max(85 - recipe.extras, 0));
    const int riverLevel = site.threshold(rivers, 50);
    const auto isSea = [&](int cell) { return site.depth(cell) <= 2 || heights[cell] < seaLevel; };
    const auto materialAt = [&](int cell) {
        if (!site.isInner(cell))
            return Material::Reef;
        if (isSea(cell))
            return Material::Water;
        if (heights[cell] >= peaksFrom)
            return Material::Rock;
        if (span >= 20 && isOnContour(site, rivers, riverLevel, cell))
            return Material::Water;
        const bool isCoast = std::ranges::any_of(site.sides(), [&](int side) { return isSea(cell + side); });
        if (beaches[cell] > 430 && (isCoast || heights[cell] < seaLevel + (beaches[cell] - 430) / 12))
            return Material::Sand;
        if (isOnContour(site, trails, 512, cell) || growth[cell] < grassFrom)
            return Material::Floor;
        return growth[cell] >= forestFrom ? Material::Forest : Material::Grass;
    };
    for (int cell = 0; cell < site.size(); ++cell)
        site[cell] = materialAt(cell);
    site.dropPatches(9, Material::Water);
}

} // namespace wj
