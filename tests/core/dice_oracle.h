#pragma once

#include "core/dice/expression.h"

#include <QList>

#include <algorithm>
#include <map>
#include <ranges>

namespace wj::test {

/// The odds by plain enumeration. It shares only the parsed form with the code that it checks.
class DiceOracle
{
public:
    using Table = std::map<qint64, double>;

    /// Nothing if some roll divides by 0, or has too few dice.
    static std::optional<Table> enumerate(const dice::Expression &expression)
    {
        DiceOracle oracle;
        const Table table = oracle.of(expression, {});
        return oracle.m_isFaulty ? std::nullopt : std::optional(table);
    }

private:
    using Expression = dice::Expression;
    using Pool = dice::Pool;
    using Names = QMap<QString, qint64>;

    template <typename Follow>
    static Table then(const Table &first, Follow follow)
    {
        Table totals;
        for (const auto &[value, p] : first) {
            for (const auto &[total, q] : follow(value))
                totals[total] += p * q;
        }
        return totals;
    }

    static Table certain(qint64 value) { return {{value, 1}}; }

    Table fault()
    {
        m_isFaulty = true;
        return certain(0);
    }

    static Table oneThrow(const Pool &pool)
    {
        Table once;
        const auto stands = [&](qint64 face) { return !pool.reroll || !pool.reroll->holds(face); };
        for (qint64 i = 0; i < pool.faceCount(); ++i) {
            for (qint64 j = 0; j < pool.faceCount(); ++j) {
                if (stands(pool.face(i)) || pool.rerollsOnce)
                    once[pool.face(stands(pool.face(i)) ? i : j)] += 1;
            }
        }
        const double ways = std::ranges::fold_left(once | std::views::values, 0.0, std::plus());
        for (auto &[face, count] : once)
            count /= ways;
        return once;
    }

    static qint64 scoreOf(const Pool &pool, qint64 value)
    {
        if (!pool.success)
            return value;
        return (pool.success->holds(value) ? 1 : 0) - (pool.failure && pool.failure->holds(value) ? 1 : 0);
    }

    /// The sum of one die's throws or, where they are dice of their own, of their scores.
    static Table chain(const Pool &pool, int extra)
    {
        const Table rest = pool.explode && extra < 9 ? chain(pool, extra + 1) : certain(0);
        return then(oneThrow(pool), [&](qint64 face) {
            const qint64 own = pool.explodesApart() ? scoreOf(pool, pool.clamped(face)) : face;
            return then(pool.explode && pool.explode->holds(face) ? rest : certain(0),
                        [&](qint64 more) { return certain(own + more); });
        });
    }

    Table total(const Pool &pool, QList<qint64> rolled, bool isAlike)
    {
        std::ranges::sort(rolled);
        for (const auto &[keeps, highest, count] : pool.selections) {
            if (count > rolled.size())
                return fault();
            const qsizetype left = keeps ? count : rolled.size() - count;
            rolled = keeps == highest ? rolled.last(left) : rolled.first(left);
        }
        qint64 result = 0;
        for (const qint64 value : std::as_const(rolled)) {
            if (isAlike)
                result = std::max<qint64>(result, rolled.count(value));
            else
                result += pool.explodesApart() ? value : scoreOf(pool, value);
        }
        return certain(result);
    }

    Table rollEveryWay(const Pool &pool, const Table &die, qint64 count, const QList<qint64> &rolled,
                       bool isAlike)
    {
        if (rolled.size() >= count)
            return count < 0 ? fault() : total(pool, rolled, isAlike);
        return then(
            die, [&](qint64 face) { return rollEveryWay(pool, die, count, rolled + QList{face}, isAlike); });
    }

    Table ofDice(const Expression &dice, const Names &names, bool isAlike)
    {
        const Pool &pool = dice.pool;
        const Table die = then(chain(pool, 0), [&](qint64 sum) {
            return certain(pool.explodesApart() ? sum : pool.clamped(sum));
        });
        return then(dice.operands.empty() ? certain(pool.count) : of(dice.operands[0], names),
                    [&](qint64 count) { return rollEveryWay(pool, die, count, {}, isAlike); });
    }

    Table of(const Expression &e, const Names &names)
    {
        switch (e.kind) {
        case Expression::Number:
        case Expression::Variable:
            return certain(e.number);
        case Expression::Bound:
            return certain(names[e.name]);
        case Expression::Dice:
            return ofDice(e, names, false);
        case Expression::Alike:
            return ofDice(e.operands[0], names, true);
        case Expression::Saved:
            return of(e.operands[0], {});
        case Expression::Negate:
        case Expression::Abs:
            return then(of(e.operands[0], names),
                        [&](qint64 a) { return certain(e.kind == Expression::Abs ? std::abs(a) : -a); });
        case Expression::If:
            return then(of(e.operands[0], names),
                        [&](qint64 test) { return of(e.operands[test != 0 ? 1 : 2], names); });
        case Expression::Let:
            return then(of(e.operands[0], names), [&](qint64 value) {
                Names inner = names;
                inner[e.name] = value;
                return of(e.operands[1], inner);
            });
        default:
            return folded(e, names);
        }
    }

    Table folded(const Expression &e, const Names &names)
    {
        Table result = of(e.operands[0], names);
        for (const Expression &operand : e.operands | std::views::drop(1)) {
            const Table right = of(operand, names);
            result = then(result, [&](qint64 a) {
                return then(right, [&](qint64 b) {
                    if (e.kind != Expression::Binary)
                        return certain(e.kind == Expression::Max ? std::max(a, b) : std::min(a, b));
                    return e.op == dice::Operator::Divide && b == 0
                               ? fault()
                               : certain(dice::applyOperator(e.op, a, b));
                });
            });
        }
        return result;
    }

    bool m_isFaulty = false;
};

} // namespace wj::test
