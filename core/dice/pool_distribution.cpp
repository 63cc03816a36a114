#include "core/dice/pool_distribution.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace wj::dice {
namespace {

using Weights = std::vector<double>;

// Weights are held 2^500 times too large and dropped below 2^-600. That keeps every probability that a
// double can show accurate, while no step ever meets a slow subnormal number.
constexpr double scale = 0x1p500;
constexpr double negligible = 0x1p-600;

void addScaled(double *__restrict out, const double *__restrict in, qsizetype count, double factor)
{
    // Unrolled by hand so that -O2 vectorises it.
    qsizetype i = 0;
    for (; i + 4 <= count; i += 4) {
        out[i] += in[i] * factor;
        out[i + 1] += in[i + 1] * factor;
        out[i + 2] += in[i + 2] * factor;
        out[i + 3] += in[i + 3] * factor;
    }
    for (; i < count; ++i)
        out[i] += in[i] * factor;
}

/// Weights for consecutive totals, from `first` on.
struct Band
{
    qint64 first = 0;
    Weights weights;

    void add(const Band &other, qint64 shift, double factor)
    {
        if (other.weights.empty() || factor == 0)
            return;
        const qint64 from = other.first + shift;
        if (weights.empty())
            first = from;
        if (from < first)
            weights.insert(weights.begin(), std::exchange(first, from) - from, 0);
        weights.resize(std::max<size_t>(weights.size(), from - first + other.weights.size()));
        addScaled(weights.data() + (from - first), other.weights.data(), std::ssize(other.weights), factor);
    }

    void trim()
    {
        while (!weights.empty() && weights.back() < negligible)
            weights.pop_back();
        const auto start = std::ranges::find_if(weights, [](double weight) { return weight >= negligible; });
        first += start - weights.begin();
        weights.erase(weights.begin(), start);
    }
};

bool isPlain(const Pool &pool)
{
    return pool == Pool{pool.count, pool.sides, pool.isFudge};
}

/// One throw, after any rerolling.
std::vector<Chance> throwChances(const Pool &pool)
{
    const auto faces = double(pool.lastFace() - pool.firstFace() + 1);
    const auto rerolled = double(pool.reroll ? pool.facesWhere(*pool.reroll) : 0);
    std::vector<Chance> chances;
    for (qint64 face = pool.firstFace(); face <= pool.lastFace(); ++face) {
        const bool stands = !pool.reroll || !pool.reroll->holds(face);
        if (pool.rerollsOnce)
            chances.push_back({face, ((stands ? 1 : 0) + rerolled / faces) / faces});
        else if (stands)
            chances.push_back({face, 1 / (faces - rerolled)});
    }
    return chances;
}

/// One die with its explosions and limits.
std::vector<Chance> dieChances(const Pool &pool, const std::stop_token &stop)
{
    std::vector<Chance> once = throwChances(pool);
    if (!pool.explode && !pool.lowest && !pool.highest)
        return once;
    std::map<qint64, double> finished;
    std::map<qint64, double> rolling{{0, 1}};
    for (int extra = 0; !rolling.empty(); ++extra) {
        for (const auto &[total, chance] : std::exchange(rolling, {})) {
            if (stop.stop_requested())
                return once;
            for (const auto &[face, probability] : once) {
                const bool goesOn = pool.explode && extra < maxExtraRolls && pool.explode->holds(face);
                (goesOn ? rolling[total + face] : finished[pool.clamped(total + face)]) +=
                    chance * probability;
            }
        }
    }
    std::vector<Chance> chances;
    chances.reserve(finished.size());
    for (const auto &[total, probability] : finished)
        chances.push_back({total, probability});
    return chances;
}

/// Each new weight is the total of a window of old ones. Only the rising half is summed, where the running
/// total loses no precision; the rest is its mirror image.
Band sumOfFairDice(qint64 count, qint64 sides, const std::stop_token &stop)
{
    Weights weights{scale};
    Weights next;
    qint64 first = 0;
    for (qint64 die = 0; die < count && !stop.stop_requested(); ++die) {
        const qint64 size = std::ssize(weights) + sides - 1;
        const qint64 half = (size + 1) / 2;
        const double share = 1.0 / double(sides);
        weights.resize(std::max<size_t>(weights.size(), half));
        next.resize(size);
        double window = 0;
        qint64 dropped = 0;
        for (qint64 i = 0; i < half; ++i) {
            window += weights[i] - (i >= sides ? weights[i - sides] : 0);
            next[i] = next[size - 1 - i] = window * share;
        }
        while (next[dropped] < negligible)
            ++dropped;
        weights.assign(next.begin() + dropped, next.end() - dropped);
        first += dropped;
    }
    return {first, weights};
}

Band sumOfDice(const std::vector<Chance> &die, qint64 count, const std::stop_token &stop)
{
    Band total{0, {scale}};
    for (qint64 i = 0; i < count; ++i) {
        Band next;
        for (const auto &[face, probability] : die) {
            if (stop.stop_requested())
                return {};
            next.add(total, face, probability);
        }
        next.trim();
        total = std::move(next);
    }
    return total;
}

/// Steps through the faces from the end being kept, branching on how many undecided dice show each.
/// `die` is in that order, and holds what each face scores.
Band sumOfKeptDice(const std::vector<Chance> &die, qint64 count, qint64 kept, const std::stop_token &stop)
{
    Weights logFactorial(count + 1);
    for (qint64 n = 1; n <= count; ++n)
        logFactorial[n] = logFactorial[n - 1] + std::log(double(n));
    Weights later(die.size() + 1);
    for (qsizetype i = std::ssize(die) - 1; i >= 0; --i)
        later[i] = later[i + 1] + die[i].probability;

    Band finished;
    std::vector<Band> byDecided(kept);
    byDecided[0] = {0, {scale}};
    for (qsizetype face = 0; face < std::ssize(die); ++face) {
        const double logShows = std::log(die[face].probability / later[face]);
        const double logMisses = std::log(later[face + 1] / later[face]);
        // Downward, so that a band is read before anything is added to it.
        for (qint64 decided = kept - 1; decided >= 0 && !stop.stop_requested(); --decided) {
            Band from = std::exchange(byDecided[decided], {});
            from.trim();
            if (from.weights.empty())
                continue;
            const qint64 left = count - decided;
            double fillsUp = 0;
            for (qint64 shown = 0; shown <= left; ++shown) {
                const double chance = std::exp(logFactorial[left] - logFactorial[shown]
                                               - logFactorial[left - shown] + double(shown) * logShows
                                               + (shown == left ? 0 : double(left - shown) * logMisses));
                if (decided + shown < kept)
                    byDecided[decided + shown].add(from, shown * die[face].outcome, chance);
                else
                    fillsUp += chance;
            }
            finished.add(from, (kept - decided) * die[face].outcome, fillsUp);
        }
    }
    return finished;
}

/// Which totals `count` such dice can make, however unlikely. Keeping some of a larger pool allows the same.
std::vector<qint64> possibleTotals(const std::vector<Chance> &die, qint64 count, const std::stop_token &stop)
{
    // Closed intervals: gaps between faces soon fill up, so there are few.
    using Intervals = std::vector<std::pair<qint64, qint64>>;
    const auto merged = [](Intervals all) {
        std::ranges::sort(all);
        Intervals result;
        for (const auto &[low, high] : all) {
            if (result.empty() || low > result.back().second + 1)
                result.emplace_back(low, high);
            result.back().second = std::max(result.back().second, high);
        }
        return result;
    };
    Intervals faces;
    for (const Chance &face : die)
        faces.emplace_back(face.outcome, face.outcome);
    faces = merged(faces);
    Intervals reached{{0, 0}};
    for (qint64 i = 0; i < count && !stop.stop_requested(); ++i) {
        Intervals sums;
        for (const auto &[low, high] : reached) {
            for (const auto &[faceLow, faceHigh] : faces)
                sums.emplace_back(low + faceLow, high + faceHigh);
        }
        reached = merged(std::move(sums));
    }
    std::vector<qint64> totals;
    for (const auto &[low, high] : reached) {
        for (qint64 total = low; total <= high; ++total)
            totals.push_back(total);
    }
    return totals;
}

} // namespace

Estimate estimatePool(const Pool &pool)
{
    const qint64 throws = pool.explode ? maxExtraRolls + 1 : 1;
    const auto low = double(pool.clamped(std::min(pool.firstFace(), pool.firstFace() * throws)));
    const auto high = double(pool.clamped(pool.lastFace() * throws));
    const auto kept = double(pool.keptCount());
    const double faces = high - low + 1;
    const double outcomes = kept * (pool.success ? 1 : high - low) + 1;
    // Building an exploding die goes through a tree, which costs some tens of plain steps an entry.
    const double building =
        pool.explode ? 50.0 * double(pool.sides) * (10 + 45 * double(pool.facesWhere(*pool.explode)))
                     : double(pool.sides);
    const double summing = isPlain(pool) ? kept * outcomes
                           : pool.selection
                               ? faces * kept * (kept * outcomes / 8 + 20 * double(pool.count) + outcomes)
                           : kept > 1 ? kept * outcomes * (pool.success ? 2 : faces) / 2
                                      : faces;
    return {pool.success ? 0 : kept * low, pool.success ? kept : kept * high, outcomes, building + summing};
}

Distribution poolDistribution(const Pool &pool, const std::stop_token &stop)
{
    const qint64 kept = pool.keptCount();
    if (kept == 0)
        return Distribution();
    std::vector<Chance> die = dieChances(pool, stop);
    if (pool.success) {
        // Neighbouring faces that score alike are one face, even for keeping.
        std::vector<Chance> scores;
        for (const auto &[face, probability] : die) {
            if (const qint64 score = pool.success->holds(face);
                scores.empty() || scores.back().outcome != score)
                scores.push_back({score, 0});
            scores.back().probability += probability;
        }
        die = scores;
    }
    Band sums;
    if (isPlain(pool)) {
        sums = sumOfFairDice(kept, std::ssize(die), stop);
        sums.first += kept * pool.firstFace();
    } else if (kept == pool.count) {
        sums = sumOfDice(die, kept, stop);
    } else {
        if (pool.keepsHighest())
            std::ranges::reverse(die);
        sums = sumOfKeptDice(die, pool.count, kept, stop);
    }
    std::vector<Chance> chances;
    for (const qint64 total : possibleTotals(die, kept, stop)) {
        const qint64 index = total - sums.first;
        chances.push_back(
            {total, index >= 0 && index < std::ssize(sums.weights) ? sums.weights[index] / scale : 0});
    }
    return Distribution(std::move(chances));
}

} // namespace wj::dice
