#include "core/map/site.h"

#include <algorithm>

namespace wj {
namespace {

/// For each cell, how many within `reach` of it are rock. Beyond the box, all are.
std::vector<quint8> rockNear(const std::vector<quint8> &isRock, int width, int reach)
{
    // A row's end runs into the next row's start, but both are rock there.
    const int size = int(isRock.size());
    const int margin = reach * width + reach;
    std::vector<quint8> padded(size + 2 * margin, 1);
    std::ranges::copy(isRock, padded.begin() + margin);
    std::vector<quint8> across(size + 2 * reach * width);
    std::vector<quint8> counts(size);
    for (int step = 0; step <= 2 * reach; ++step)
        std::transform(across.begin(), across.end(), padded.begin() + step, across.begin(),
                       std::plus<quint8>());
    for (int step = 0; step <= 2 * reach; ++step)
        std::transform(counts.begin(), counts.end(), across.begin() + step * width, counts.begin(),
                       std::plus<quint8>());
    return counts;
}

} // namespace

void shapeCave(Site &site, const Recipe &recipe, Chance &chance)
{
    const int width = site.width();
    const std::vector<int> outline = chance.hills(width, site.height(), 11, 2);
    const std::vector<int> halls = chance.hills(width, site.height(), 9 + recipe.scale / 10, 2);
    const int deepestBite = std::min({width, site.height(), 48}) / 4;
    const int hallsFrom = site.threshold(halls, 100 - recipe.scale * 2 / 5);
    const int rockShare = 52 - recipe.ground * 22 / 100;

    std::vector<quint8> isOutside(site.size());
    std::vector<quint8> isRock(site.size());
    for (int cell = 0; cell < site.size(); ++cell) {
        isOutside[cell] =
            site.depth(cell) <= 1 + std::max(outline[cell] - 450, 0) * deepestBite / 400 ? 1 : 0;
        isRock[cell] =
            isOutside[cell] != 0 || chance.percent(rockShare - (halls[cell] >= hallsFrom ? 10 : 0)) ? 1 : 0;
    }
    // Rock clumps, and also grows where there is none, which leaves winding passages between thin walls.
    // Halls are spared the second rule.
    constexpr int rounds = 5;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<quint8> close = rockNear(isRock, width, 1);
        const std::vector<quint8> wide = rockNear(isRock, width, 2);
        for (int cell = 0; cell < site.size(); ++cell) {
            const bool sprouts = round < rounds - 1 && wide[cell] <= 3 && halls[cell] < hallsFrom;
            isRock[cell] = isOutside[cell] != 0 || close[cell] >= 5 || sprouts ? 1 : 0;
        }
    }

    const std::vector<int> damp = chance.hills(width, site.height(), 10, 2);
    const int poolsFrom = site.threshold(damp, 100 - recipe.extras / 6);
    const std::vector<quint8> close = rockNear(isRock, width, 1);
    for (int cell = 0; cell < site.size(); ++cell) {
        if (isRock[cell] != 0)
            continue;
        site[cell] = damp[cell] >= poolsFrom                                  ? Material::Water
                     : close[cell] >= 4 && chance.below(1000) < recipe.extras ? Material::Rubble
                                                                              : Material::Floor;
    }
    site.dropPatches(5, Material::Rock);
}

} // namespace wj
