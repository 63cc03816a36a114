#include "core/dice/combine.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace wj::dice {
namespace {

Distribution compared(const Distribution &left, Operator op, const Distribution &right)
{
    const bool canMatch = std::ranges::any_of(left.chances(), [&](const Chance &chance) {
        return std::ranges::binary_search(right.chances(), chance.outcome, {}, &Chance::outcome);
    });
    // Less, equal and greater in turn: whether it can happen, and how likely it is.
    const std::array cases{std::tuple(-1, left.min() < right.max(), Operator::Less),
                           std::tuple(0, canMatch, Operator::Equal),
                           std::tuple(1, left.max() > right.min(), Operator::Greater)};
    std::array<std::optional<double>, 2> results;
    for (const auto &[sign, isPossible, relation] : cases) {
        if (auto &result = results[applyOperator(op, sign, 0)]; isPossible)
            result = result.value_or(0) + chanceThat(left, relation, right);
    }
    std::vector<Chance> chances;
    for (const int result : {0, 1}) {
        if (results[result])
            chances.push_back({result, *results[result]});
    }
    return Distribution(chances);
}

Distribution pairedUp(const Distribution &left, Operator op, const Distribution &right,
                      const std::stop_token &stop)
{
    const auto boundsOf = [](const Distribution &d) {
        return Estimate{double(d.min()), double(d.max()), double(d.chances().size())};
    };
    const Estimate bounds = estimateCombined(op, boundsOf(left), boundsOf(right));
    const auto forEachPair = [&](auto add) {
        for (const Chance &a : left.chances()) {
            if (stop.stop_requested())
                return;
            for (const Chance &b : right.chances())
                add(op == Operator::Add ? a.outcome + b.outcome : applyOperator(op, a.outcome, b.outcome),
                    a.probability * b.probability);
        }
    };
    const double width = bounds.high - bounds.low + 1;
    if (width > 4 * bounds.outcomes) {
        Mixture mixture;
        forEachPair([&](qint64 outcome, double probability) { mixture.add(outcome, probability); });
        return mixture.distribution();
    }
    const auto low = qint64(bounds.low) - 1; // a spare place at each end absorbs rounding in the bounds
    std::vector<double> table(size_t(width) + 2, -0.0);
    forEachPair([&](qint64 outcome, double probability) { table[outcome - low] += probability; });
    std::vector<Chance> chances;
    for (qint64 i = 0; i < std::ssize(table); ++i) {
        if (!std::signbit(table[i])) // adding anything, even an underflowed 0, clears the sign of -0
            chances.push_back({low + i, table[i]});
    }
    return chances.empty() ? Distribution() : Distribution(std::move(chances));
}

} // namespace

void Mixture::add(const Distribution &part, double share)
{
    for (const auto &[outcome, probability] : part.chances())
        add(outcome, probability * share);
}

Distribution Mixture::distribution() const
{
    std::vector<Chance> chances;
    chances.reserve(m_chances.size());
    for (const auto &[outcome, probability] : m_chances)
        chances.push_back({outcome, probability});
    std::ranges::sort(chances, {}, &Chance::outcome);
    return chances.empty() ? Distribution() : Distribution(std::move(chances));
}

Estimate estimateCombined(Operator op, const Estimate &a, const Estimate &b)
{
    const double pairs = a.outcomes * b.outcomes;
    const double work = a.work + b.work;
    if (isComparison(op))
        return {0, 1, 2, work + a.outcomes + 20 * b.outcomes};
    // A divisor is never 0, so the extremes come from its ends or from the values nearest 0.
    std::vector<double> rights{b.low, b.high};
    if (op == Operator::Divide) {
        rights = {b.low == 0 ? 1 : b.low, b.high == 0 ? -1 : b.high};
        if (b.low < 0 && b.high > 0)
            rights = {-1, 1};
    }
    std::vector<double> ends;
    for (const double x : {a.low, a.high}) {
        for (const double y : rights)
            ends.push_back(op == Operator::Add        ? x + y
                           : op == Operator::Subtract ? x - y
                           : op == Operator::Multiply ? x * y
                                                      : std::trunc(x / y));
    }
    const auto [low, high] = std::ranges::minmax(ends);
    return {low, high, std::min(pairs, high - low + 1), work + 4 * pairs};
}

Distribution combined(const Distribution &left, Operator op, const Distribution &right,
                      const std::stop_token &stop)
{
    return isComparison(op) ? compared(left, op, right) : pairedUp(left, op, right, stop);
}

Distribution negated(const Distribution &distribution)
{
    std::vector<Chance> chances;
    chances.reserve(distribution.chances().size());
    for (const auto &[outcome, probability] : distribution.chances() | std::views::reverse)
        chances.push_back({-outcome, probability});
    return Distribution(std::move(chances));
}

Distribution higherOf(const Distribution &left, const Distribution &right)
{
    std::vector<Chance> chances;
    auto a = left.chances().begin();
    auto b = right.chances().begin();
    double leftBelow = 0;
    double rightBelow = 0;
    while (a != left.chances().end() || b != right.chances().end()) {
        const bool takesLeft =
            a != left.chances().end() && (b == right.chances().end() || a->outcome <= b->outcome);
        const bool takesRight = b != right.chances().end() && (!takesLeft || a->outcome == b->outcome);
        const qint64 outcome = takesLeft ? a->outcome : b->outcome;
        const double p = takesLeft ? (a++)->probability : 0;
        const double q = takesRight ? (b++)->probability : 0;
        // Only sums, so that the tails keep their precision.
        if (outcome >= std::max(left.min(), right.min()))
            chances.push_back({outcome, p * (rightBelow + q) + q * leftBelow});
        leftBelow += p;
        rightBelow += q;
    }
    return Distribution(std::move(chances));
}

} // namespace wj::dice
