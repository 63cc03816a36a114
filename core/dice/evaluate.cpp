#include "core/dice/distribution.h"
#include "core/dice/pool_distribution.h"
#include "core/text/result.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace wj::dice {
namespace {

constexpr double maxWork = 2e10; // some tens of seconds

std::unexpected<Error> failure(const Expression &at, const QString &message)
{
    return std::unexpected(Error{at.span, message});
}

Estimate combined(Operator op, const Estimate &a, const Estimate &b)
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

Outcome<Estimate> estimate(const Expression &expression)
{
    std::vector<Estimate> operands;
    for (const Expression &operand : expression.operands) {
        const auto inner = estimate(operand);
        if (!inner)
            return inner;
        operands.push_back(*inner);
    }
    Estimate own{double(expression.number), double(expression.number)};
    if (expression.kind == Expression::Dice)
        own = estimatePool(expression.pool);
    else if (expression.kind == Expression::Negate)
        own = combined(Operator::Subtract, {}, operands[0]);
    else if (expression.kind == Expression::Binary)
        own = combined(expression.op, operands[0], operands[1]);

    if (std::max(-own.low, own.high) > double(maxValue))
        return failure(
            expression,
            Tr::tr("This can pass %L1, the largest result allowed. Use smaller numbers.").arg(maxValue));
    if (own.outcomes > double(maxOutcomes))
        return failure(expression,
                       Tr::tr("This could have more than %L1 different results. Use fewer dice or sides.")
                           .arg(maxOutcomes));
    if (own.work > maxWork)
        return failure(expression,
                       Tr::tr("Working this out exactly would take too long. Use fewer dice or sides."));
    return own;
}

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
    const Estimate bounds = combined(op, boundsOf(left), boundsOf(right));
    const auto forEachPair = [&](auto add) {
        for (const Chance &a : left.chances()) {
            if (stop.stop_requested())
                return;
            for (const Chance &b : right.chances())
                add(op == Operator::Add ? a.outcome + b.outcome : applyOperator(op, a.outcome, b.outcome),
                    a.probability * b.probability);
        }
    };
    std::vector<Chance> chances;
    if (const double width = bounds.high - bounds.low + 1; width <= 4 * bounds.outcomes) {
        const auto low = qint64(bounds.low) - 1; // a spare place at each end absorbs rounding in the bounds
        std::vector<double> table(size_t(width) + 2, -0.0);
        forEachPair([&](qint64 outcome, double probability) { table[outcome - low] += probability; });
        for (qint64 i = 0; i < std::ssize(table); ++i) {
            if (!std::signbit(table[i])) // adding anything, even an underflowed 0, clears the sign of -0
                chances.push_back({low + i, table[i]});
        }
    } else {
        std::unordered_map<qint64, double> table;
        forEachPair([&](qint64 outcome, double probability) { table[outcome] += probability; });
        for (const auto &[outcome, probability] : table)
            chances.push_back({outcome, probability});
        std::ranges::sort(chances, {}, &Chance::outcome);
    }
    return chances.empty() ? Distribution() : Distribution(std::move(chances));
}

Outcome<Distribution> evaluate(const Expression &expression, const std::stop_token &stop)
{
    if (expression.kind == Expression::Number)
        return Distribution({{expression.number, 1}});
    if (expression.kind == Expression::Dice)
        return poolDistribution(expression.pool, stop);

    // The right side first, so that a zero divisor is refused before any long work on the left.
    const auto right = evaluate(expression.operands.back(), stop);
    if (!right)
        return right;
    if (expression.kind == Expression::Negate)
        return pairedUp(Distribution(), Operator::Subtract, *right, stop);
    if (expression.op == Operator::Divide
        && std::ranges::binary_search(right->chances(), 0, {}, &Chance::outcome))
        return failure(expression.operands[1],
                       Tr::tr("This divisor can be 0. Change it so that it cannot, perhaps by adding 1."));
    return evaluate(expression.operands[0], stop).transform([&](const Distribution &left) {
        return isComparison(expression.op) ? compared(left, expression.op, *right)
                                           : pairedUp(left, expression.op, *right, stop);
    });
}

} // namespace

Outcome<double> estimateWork(const Expression &expression)
{
    return estimate(expression).transform([](const Estimate &bounds) { return bounds.work; });
}

Outcome<Distribution> distributionOf(const Expression &expression, const std::stop_token &stop)
{
    auto result = estimate(expression).and_then([&](const Estimate &) { return evaluate(expression, stop); });
    if (stop.stop_requested())
        return failure(expression, Tr::tr("Stopped."));
    return result;
}

} // namespace wj::dice
