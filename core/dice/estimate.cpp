#include "core/dice/combine.h"
#include "core/text/result.h"

#include <algorithm>
#include <ranges>

namespace wj::dice {
namespace {

/// Bounds an expression from its parts. Inside a `let`, outcomes and work are those for one value of the
/// name, while low and high cover all of its values.
class Estimator
{
public:
    Outcome<double> workFor(const Expression &expression)
    {
        const double work = estimate(expression).work + m_workDoneOnce;
        if (m_error)
            return std::unexpected(*m_error);
        return work;
    }

private:
    /// The allocations of any step, which matter once a `let` repeats it.
    static constexpr double workPerStep = 250;

    Estimate refuse(const Expression &at, const QString &message)
    {
        if (!m_error)
            m_error = Error{at.span, message};
        return {};
    }

    Estimate estimate(const Expression &expression)
    {
        Estimate own = estimateUnchecked(expression);
        own.outcomes = std::min(own.outcomes, own.high - own.low + 1);
        own.work += workPerStep;
        if (std::max(-own.low, own.high) > double(maxValue))
            return refuse(
                expression,
                Tr::tr("This can pass %L1, the largest result allowed. Use smaller numbers.").arg(maxValue));
        if (own.outcomes > double(maxOutcomes))
            return refuse(expression,
                          Tr::tr("This could have more than %L1 different results. Use fewer dice or sides.")
                              .arg(maxOutcomes));
        if (own.work + m_workDoneOnce > maxWork)
            return refuse(expression,
                          Tr::tr("Working this out exactly would take too long. Use fewer dice or sides."));
        return own;
    }

    Estimate estimateUnchecked(const Expression &expression)
    {
        const std::vector<Expression> &operands = expression.operands;
        switch (expression.kind) {
        case Expression::Number:
        case Expression::Variable:
            return {double(expression.number), double(expression.number)};
        case Expression::Bound:
            return {m_bound[expression.name].low, m_bound[expression.name].high};
        case Expression::Saved:
            return estimate(operands[0]);
        case Expression::Dice:
            return ofDice(expression, estimatePool);
        case Expression::Alike:
            return ofDice(operands[0], estimateAlike);
        case Expression::Negate:
            return estimateCombined(Operator::Subtract, {}, estimate(operands[0]));
        case Expression::Binary: {
            const Estimate left = estimate(operands[0]);
            return estimateCombined(expression.op, left, estimate(operands[1]));
        }
        case Expression::Abs: {
            const Estimate inner = estimate(operands[0]);
            return {std::max({0.0, inner.low, -inner.high}), std::max(-inner.low, inner.high), inner.outcomes,
                    inner.work + Mixture::workPerOutcome * inner.outcomes};
        }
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

    Estimate ofDice(const Expression &dice, Estimate (*estimateOf)(const Pool &))
    {
        if (dice.operands.empty()) {
            Estimate pool = estimateOf(dice.pool);
            m_workDoneOnce += std::exchange(pool.work, m_bound.isEmpty() ? 0 : 2 * pool.outcomes);
            return pool;
        }
        const Estimate count = estimate(dice.operands[0]);
        if (count.high > double(maxDice))
            return refuse(dice, Tr::tr("That is more than %L1 dice. Roll fewer.").arg(maxDice));
        const auto withCount = [&](double number) {
            Pool pool = dice.pool;
            pool.count = qint64(std::max(0.0, number));
            return estimateOf(pool);
        };
        const Estimate fewest = withCount(count.low);
        const Estimate most = withCount(count.high);
        const double each = std::max(fewest.work, most.work) + Mixture::workPerOutcome * most.outcomes;
        return {std::min(fewest.low, most.low), std::max(fewest.high, most.high),
                count.outcomes * most.outcomes, count.work + count.outcomes * (each + 4 * workPerStep)};
    }

    Estimate ofExtreme(const Expression &call)
    {
        const auto better = [&](double a, double b) {
            return call.kind == Expression::Max ? std::max(a, b) : std::min(a, b);
        };
        Estimate all = estimate(call.operands[0]);
        for (const Expression &operand : call.operands | std::views::drop(1)) {
            const Estimate next = estimate(operand);
            const double outcomes = all.outcomes + next.outcomes;
            all = {better(all.low, next.low), better(all.high, next.high),
                   std::min(outcomes, all.outcomes * next.outcomes), all.work + next.work + 20 * outcomes};
        }
        return all;
    }

    Estimate ofChoice(const Expression &call)
    {
        const Estimate test = estimate(call.operands[0]);
        const Estimate yes = estimate(call.operands[1]);
        const Estimate no = estimate(call.operands[2]);
        const double outcomes = yes.outcomes + no.outcomes;
        return {std::min(yes.low, no.low), std::max(yes.high, no.high), outcomes,
                test.work + yes.work + no.work + Mixture::workPerOutcome * outcomes};
    }

    Estimate ofLet(const Expression &let)
    {
        const Estimate value = estimate(let.operands[0]);
        const QMap<QString, Estimate> outer = m_bound;
        m_bound[let.name] = value;
        const Estimate body = estimate(let.operands[1]);
        m_bound = outer;
        return {body.low, body.high, value.outcomes * body.outcomes,
                value.work + value.outcomes * (body.work + Mixture::workPerOutcome * body.outcomes)};
    }

    QMap<QString, Estimate> m_bound;
    double m_workDoneOnce = 0; ///< on pools, which are remembered however often a `let` asks for them
    std::optional<Error> m_error;
};

} // namespace

Outcome<double> estimateWork(const Expression &expression)
{
    return Estimator().workFor(expression);
}

} // namespace wj::dice
