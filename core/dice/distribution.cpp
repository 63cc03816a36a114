#include "core/dice/distribution.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace wj::dice {

double Distribution::mean() const
{
    long double total = 0;
    long double scale = 0;
    for (const auto &[outcome, probability] : m_chances) {
        total += static_cast<long double>(outcome) * probability;
        scale += static_cast<long double>(std::abs(outcome)) * probability;
    }
    // What is left when both signs cancel is rounding, not a mean.
    return std::abs(total) < scale * 1e-13 ? 0 : double(total);
}

double Distribution::variance() const
{
    if (m_chances.size() == 1)
        return 0;
    const long double centre = mean();
    long double total = 0;
    for (const auto &[outcome, probability] : m_chances)
        total += (outcome - centre) * (outcome - centre) * probability;
    return double(total);
}

qint64 Distribution::percentile(double share) const
{
    double reached = 0;
    for (const auto &[outcome, probability] : m_chances) {
        reached += probability;
        if (reached >= share - 1e-12)
            return outcome;
    }
    return max();
}

double Distribution::chanceThat(Condition condition) const
{
    return dice::chanceThat(*this, condition.op, Distribution({{condition.target, 1}}));
}

std::vector<double> Distribution::atMost() const
{
    std::vector<double> totals;
    totals.reserve(m_chances.size());
    for (double total = 0; const Chance &chance : m_chances)
        totals.push_back(std::min(1.0, total += chance.probability));
    return totals;
}

std::vector<double> Distribution::atLeast() const
{
    // Summed from the top, so that the upper tail keeps its precision.
    std::vector<double> totals;
    totals.reserve(m_chances.size());
    for (double total = 0; const Chance &chance : m_chances | std::views::reverse)
        totals.push_back(std::min(1.0, total += chance.probability));
    std::ranges::reverse(totals);
    return totals;
}

double chanceThat(const Distribution &left, Operator op, const Distribution &right)
{
    const std::vector<double> atMost = left.atMost();
    const std::vector<double> atLeast = left.atLeast();
    double total = 0;
    for (const auto &[target, probability] : right.chances()) {
        const auto same = std::ranges::equal_range(left.chances(), target, {}, &Chance::outcome);
        const auto below = same.begin() - left.chances().begin();
        const auto above = same.end() - left.chances().begin();
        if (below > 0 && applyOperator(op, 0, 1) != 0)
            total += probability * atMost[below - 1];
        if (!same.empty() && applyOperator(op, 0, 0) != 0)
            total += probability * same.front().probability;
        if (above < std::ssize(atLeast) && applyOperator(op, 1, 0) != 0)
            total += probability * atLeast[above];
    }
    return std::min(total, 1.0);
}

} // namespace wj::dice
