#include "core/dice/combine.h"
#include "core/text/result.h"

#include <algorithm>
#include <ranges>

namespace wj::dice {
namespace {

std::unexpected<Error> failure(const Expression &at, const QString &message)
{
    return std::unexpected(Error{at.span, message});
}

bool canBeZero(const Distribution &distribution)
{
    return std::ranges::binary_search(distribution.chances(), 0, {}, &Chance::outcome);
}

/// Parts of an expression are independent, except through `let`. So that tries each value of its name in
/// turn, for which they are independent again.
class Evaluator
{
public:
    explicit Evaluator(std::stop_token stop) : m_stop(std::move(stop)) {}

    Outcome<Distribution> evaluate(const Expression &expression)
    {
        if (m_stop.stop_requested())
            return failure(expression, {});
        const std::vector<Expression> &operands = expression.operands;
        switch (expression.kind) {
        case Expression::Number:
        case Expression::Variable:
            return Distribution({{expression.number, 1}});
        case Expression::Bound:
            return Distribution({{m_bound.value(expression.name), 1}});
        case Expression::Saved:
            return evaluate(operands[0]);
        case Expression::Dice:
            return ofDice(expression, poolDistribution);
        case Expression::Alike:
            return ofDice(operands[0], alikeDistribution);
        case Expression::Negate:
            return evaluate(operands[0]).transform(negated);
        case Expression::Binary:
            return ofBinary(expression);
        case Expression::Abs:
            return evaluate(operands[0]).transform(withoutSign);
        case Expression::Max:
        case Expression::Min:
            return ofExtreme(expression);
        case Expression::If:
            return ofChoice(expression);
        case Expression::Let:
            return ofLet(expression);
        }
        std::unreachable();
    }

private:
    static Distribution withoutSign(const Distribution &distribution)
    {
        Mixture mixture;
        for (const auto &[outcome, probability] : distribution.chances())
            mixture.add(std::abs(outcome), probability);
        return mixture.distribution();
    }

    /// What `follow` gives for each outcome of `first`, weighted by the chance of that outcome.
    template <typename Follow>
    Outcome<Distribution> overOutcomes(const Outcome<Distribution> &first, Follow follow)
    {
        if (!first)
            return first;
        Mixture mixture;
        for (const auto &[outcome, probability] : first->chances()) {
            Outcome<Distribution> part = follow(outcome);
            if (!part || first->chances().size() == 1 || m_stop.stop_requested())
                return part;
            mixture.add(*part, probability);
        }
        return mixture.distribution();
    }

    Outcome<Distribution> ofDice(const Expression &dice,
                                 Distribution (*distributionFor)(const Pool &, const std::stop_token &))
    {
        if (dice.operands.empty()) {
            if (m_bound.isEmpty())
                return distributionFor(dice.pool, m_stop);
            if (!m_pools.contains(&dice))
                m_pools[&dice] = distributionFor(dice.pool, m_stop);
            return m_pools[&dice];
        }
        return overOutcomes(evaluate(dice.operands[0]), [&](qint64 count) -> Outcome<Distribution> {
            Pool pool = dice.pool;
            pool.count = count;
            if (count < 0)
                return failure(dice.operands[0],
                               Tr::tr("The number of dice can be %1. Keep it at 0 or more, perhaps with max.")
                                   .arg(count));
            if (!pool.dropped())
                return failure(
                    dice, Tr::tr("The number of dice can be %1, which is too few to keep or drop that many.")
                              .arg(count));
            return distributionFor(pool, m_stop);
        });
    }

    Outcome<Distribution> ofBinary(const Expression &expression)
    {
        // The right side first, so that a zero divisor is refused before any long work on the left.
        auto right = evaluate(expression.operands[1]);
        if (!right)
            return right;
        if (expression.op == Operator::Divide && canBeZero(*right))
            return failure(
                expression.operands[1],
                Tr::tr("This divisor can be 0. Change it so that it cannot, perhaps by adding 1."));
        return evaluate(expression.operands[0]).transform([&](const Distribution &left) {
            return combined(left, expression.op, *right, m_stop);
        });
    }

    Outcome<Distribution> ofExtreme(const Expression &call)
    {
        auto best = evaluate(call.operands[0]);
        for (size_t index = 1; best && index < call.operands.size(); ++index) {
            best = evaluate(call.operands[index]).transform([&](const Distribution &next) {
                return call.kind == Expression::Max ? higherOf(*best, next)
                                                    : negated(higherOf(negated(*best), negated(next)));
            });
        }
        return best;
    }

    Outcome<Distribution> ofChoice(const Expression &call)
    {
        const auto passes = evaluate(call.operands[0]).transform([this](const Distribution &test) {
            return combined(test, Operator::Unequal, Distribution(), m_stop);
        });
        return overOutcomes(passes,
                            [&](qint64 passed) { return evaluate(call.operands[passed != 0 ? 1 : 2]); });
    }

    Outcome<Distribution> ofLet(const Expression &let)
    {
        const QMap<QString, qint64> outer = m_bound;
        auto result = overOutcomes(evaluate(let.operands[0]), [&](qint64 value) {
            m_bound[let.name] = value;
            return evaluate(let.operands[1]);
        });
        m_bound = outer;
        return result;
    }

    std::stop_token m_stop;
    QMap<QString, qint64> m_bound;
    std::unordered_map<const Expression *, Distribution> m_pools;
};

} // namespace

Outcome<Distribution> distributionOf(const Expression &expression, const std::stop_token &stop)
{
    auto result =
        estimateWork(expression).and_then([&](double) { return Evaluator(stop).evaluate(expression); });
    if (stop.stop_requested())
        return failure(expression, Tr::tr("Stopped."));
    return result;
}

} // namespace wj::dice
