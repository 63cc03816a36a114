#include "core/dice/pool_distribution.h"

#include <algorithm>
#include <cmath>
#include <map>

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
    return !pool.hasModifiers() && pool.listed.empty();
}

/// One throw, after any rerolling.
std::vector<Chance> throwChances(const Pool &pool)
{
    const auto faces = double(pool.faceCount());
    const auto rerolled = double(pool.reroll ? pool.facesWhere(*pool.reroll) : 0);
    std::vector<Chance> chances;
    for (qint64 index = 0; index < pool.faceCount(); ++index) {
        const qint64 face = pool.face(index);
        const bool stands = !pool.reroll || !pool.reroll->holds(face);
        if (!stands && !pool.rerollsOnce)
            continue;
        if (chances.empty() || chances.back().outcome != face)
            chances.push_back({face, 0});
        chances.back().probability +=
            pool.rerollsOnce ? ((stands ? 1 : 0) + rerolled / faces) / faces : 1 / (faces - rerolled);
    }
    return chances;
}

/// One die with its explosions and limits. Where extra rolls are dice of their own, what they all score.
std::vector<Chance> dieChances(const Pool &pool, const std::stop_token &stop)
{
    std::vector<Chance> once = throwChances(pool);
    if (!pool.explode && !pool.lowest && !pool.highest)
        return once;
    const bool isApart = pool.explodesApart();
    std::map<qint64, double> finished;
    std::map<qint64, double> rolling{{0, 1}};
    for (int extra = 0; !rolling.empty(); ++extra) {
        for (const auto &[total, chance] : std::exchange(rolling, {})) {
            if (stop.stop_requested())
                return once;
            for (const auto &[face, probability] : once) {
                const bool goesOn = pool.explode && extra < maxExtraRolls && pool.explode->holds(face);
                const qint64 sum = total + (isApart ? pool.score(pool.clamped(face)) : face);
                double &weight = goesOn ? rolling[sum] : finished[isApart ? sum : pool.clamped(sum)];
                weight += chance * probability;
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

/// The chance that some of the dice not yet decided show a face, given that none shows an earlier one.
class FaceOdds
{
public:
    FaceOdds(const std::vector<Chance> &die, qint64 count) : m_logFactorial(count + 1), m_faces(die.size())
    {
        for (qint64 n = 1; n <= count; ++n)
            m_logFactorial[n] = m_logFactorial[n - 1] + std::log(double(n));
        double later = 0;
        for (qsizetype i = std::ssize(die) - 1; i >= 0; --i) {
            const double rest = later + die[i].probability;
            m_faces[i] = {std::log(die[i].probability / rest), std::log(later / rest)};
            later = rest;
        }
    }

    double chance(qsizetype face, qint64 shown, qint64 left) const
    {
        return std::exp(m_logFactorial[left] - m_logFactorial[shown] - m_logFactorial[left - shown]
                        + double(shown) * m_faces[face].logShows
                        + (shown == left ? 0 : double(left - shown) * m_faces[face].logMisses));
    }

private:
    struct Face
    {
        double logShows = 0;
        double logMisses = 0;
    };
    Weights m_logFactorial;
    std::vector<Face> m_faces;
};

/// Steps through the faces from one end, branching on how many undecided dice show each. `die` is in that
/// order, and holds what each face scores. The first `skipped` dice are dropped, and the next `kept` count.
Band sumOfKeptDice(const std::vector<Chance> &die, qint64 count, qint64 skipped, qint64 kept,
                   const std::stop_token &stop)
{
    const FaceOdds odds(die, count);
    const qint64 places = skipped + kept;
    const auto keptAmong = [skipped](qint64 first) { return std::max<qint64>(0, first - skipped); };
    Band finished;
    std::vector<Band> byDecided(places);
    byDecided[0] = {0, {scale}};
    for (qsizetype face = 0; face < std::ssize(die); ++face) {
        // Downward, so that a band is read before anything is added to it.
        for (qint64 decided = places - 1; decided >= 0 && !stop.stop_requested(); --decided) {
            Band from = std::exchange(byDecided[decided], {});
            from.trim();
            if (from.weights.empty())
                continue;
            const qint64 left = count - decided;
            double fillsUp = 0;
            for (qint64 shown = 0; shown <= left; ++shown) {
                const double chance = odds.chance(face, shown, left);
                if (decided + shown < places)
                    byDecided[decided + shown].add(
                        from, (keptAmong(decided + shown) - keptAmong(decided)) * die[face].outcome, chance);
                else
                    fillsUp += chance;
            }
            finished.add(from, (kept - keptAmong(decided)) * die[face].outcome, fillsUp);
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

/// One die before it is scored. The work is that of dieChances().
Estimate estimateDie(const Pool &pool)
{
    const qint64 throws = pool.explode ? maxExtraRolls + 1 : 1;
    const auto low = double(pool.clamped(std::min(pool.firstFace(), pool.firstFace() * throws)));
    const auto high = double(pool.clamped(std::max(pool.lastFace(), pool.lastFace() * throws)));
    const auto sides = double(pool.sides);
    if (!pool.explode)
        return {low, high, pool.listed.empty() ? high - low + 1 : sides, sides};
    // Building an exploding die goes through a tree, which costs some tens of plain steps an entry.
    const auto exploding = double(pool.facesWhere(*pool.explode));
    const auto spread = double(pool.lastFace() - pool.firstFace());
    const double running =
        pool.listed.empty() ? 45 * exploding : std::min(45 * spread, std::pow(10.0, exploding));
    return {low, high, high - low + 1, 50 * sides * (10 + running)};
}

} // namespace

Estimate estimatePool(const Pool &pool)
{
    const Estimate die = estimateDie(pool);
    const double dicePerDie = pool.explodesApart() ? maxExtraRolls + 1 : 1;
    const double low = pool.success ? (pool.failure ? -dicePerDie : 0) : die.low;
    const double high = pool.success ? dicePerDie : die.high;
    const auto kept = double(pool.keptCount());
    const double outcomes = kept * (high - low) + 1;
    const Pool::Dropped dropped = pool.dropped().value_or(Pool::Dropped());
    const double places = kept + double(std::min(dropped.lowest, dropped.highest));
    double summing = die.outcomes;
    if (isPlain(pool))
        summing = kept * outcomes;
    else if (!pool.selections.empty())
        summing = die.outcomes * places * (places * outcomes / 8 + 20 * double(pool.count) + outcomes);
    else if (kept > 1)
        summing = kept * outcomes * (pool.success ? high - low + 1 : die.outcomes) / 2;
    // Gaps between listed faces may never fill up, and then possibleTotals() sorts many intervals.
    const double sorting = pool.listed.empty() || pool.success ? 0 : 10 * kept * outcomes * die.outcomes;
    return {kept * low, kept * high, outcomes, die.work + summing + sorting};
}

Distribution poolDistribution(const Pool &pool, const std::stop_token &stop)
{
    const qint64 kept = pool.keptCount();
    if (kept == 0)
        return Distribution();
    std::vector<Chance> die = dieChances(pool, stop);
    if (pool.success && !pool.explodesApart()) {
        // Neighbouring faces that score alike are one face, even for keeping.
        std::vector<Chance> scores;
        for (const auto &[face, probability] : die) {
            if (const qint64 score = pool.score(face); scores.empty() || scores.back().outcome != score)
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
        const Pool::Dropped dropped = *pool.dropped();
        if (dropped.highest < dropped.lowest)
            std::ranges::reverse(die);
        sums = sumOfKeptDice(die, pool.count, std::min(dropped.lowest, dropped.highest), kept, stop);
    }
    std::vector<Chance> chances;
    for (const qint64 total : possibleTotals(die, kept, stop)) {
        const qint64 index = total - sums.first;
        chances.push_back(
            {total, index >= 0 && index < std::ssize(sums.weights) ? sums.weights[index] / scale : 0});
    }
    return Distribution(std::move(chances));
}

Estimate estimateAlike(const Pool &pool)
{
    const Estimate die = estimateDie(pool);
    const auto size = double(pool.count + 1);
    return {0, size - 1, size, die.work + die.outcomes * size * size * (size / 2 + 30)};
}

Distribution alikeDistribution(const Pool &pool, const std::stop_token &stop)
{
    const std::vector<Chance> die = dieChances(pool, stop);
    const qint64 count = pool.count;
    const FaceOdds odds(die, count);
    // By the number of dice decided, then by the largest group among them.
    std::vector<Weights> states(count + 1, Weights(count + 1));
    states[0][0] = 1;
    for (qsizetype face = 0; face < std::ssize(die); ++face) {
        // Downward on both counts, so that a state is read before anything is added to it.
        for (qint64 decided = count - 1; decided >= 0 && !stop.stop_requested(); --decided) {
            for (qint64 shown = count - decided; shown >= 0; --shown) {
                const double chance = odds.chance(face, shown, count - decided);
                for (qint64 largest = 0; largest <= decided; ++largest) {
                    const double moved = states[decided][largest] * chance;
                    double &to = states[decided + shown][std::max(largest, shown)];
                    to = shown == 0 ? moved : to + moved;
                }
            }
        }
    }
    std::vector<Chance> chances;
    for (qint64 largest = (count + std::ssize(die) - 1) / std::ssize(die); largest <= count; ++largest)
        chances.push_back({largest, states[count][largest]});
    return Distribution(std::move(chances));
}

} // namespace wj::dice
