#include "core/map/generate/chance.h"

#include <algorithm>

namespace wj {
namespace {

/// Adds `weight` times one layer of value noise.
void addHills(std::vector<int> &sums, int width, int period, int weight, Chance &chance)
{
    const int height = int(sums.size()) / width;
    const int shiftX = chance.below(period);
    const int shiftY = chance.below(period);
    const int columns = width / period + 3;
    std::vector<int> knots(size_t(columns) * (height / period + 3));
    for (int &knot : knots)
        knot = chance.below(1024);
    std::vector<int> ease(period); // a smooth step from 0 to 256
    for (qint64 at = 0; at < period; ++at)
        ease[at] = int(256 * at * at * (3 * period - 2 * at) / (qint64(period) * period * period));
    std::vector<int> line(columns);
    auto out = sums.begin();
    for (int y = shiftY; y < height + shiftY; ++y) {
        const int *above = &knots[y / period * columns];
        for (int column = 0; column < columns; ++column)
            line[column] = above[column] * 256 + (above[column + columns] - above[column]) * ease[y % period];
        for (int x = 0, column = 0, within = shiftX; x < width; ++x) {
            *out++ +=
                weight * ((line[column] * 256 + (line[column + 1] - line[column]) * ease[within]) >> 16);
            if (++within == period) {
                within = 0;
                ++column;
            }
        }
    }
}

} // namespace

std::vector<int> Chance::hills(int width, int height, int period, int layers, int roughness)
{
    std::vector<int> sums(size_t(width) * height);
    int total = 0;
    for (int layer = 0, weight = 256; layer < layers; ++layer, weight = weight * roughness / 100) {
        addHills(sums, width, std::max(period >> layer, 2), weight, *this);
        total += weight;
    }
    for (int &sum : sums)
        sum /= std::max(total, 1);
    return sums;
}

} // namespace wj
