#include "core/dice/roll.h"

#include "core/text/result.h"

#include <QStringList>

#include <algorithm>
#include <map>
#include <ranges>

namespace wj::dice {

Roll Roller::roll(const Expression &expression)
{
    Roll roll;
    roll.total = evaluate(expression, roll);
    return roll;
}

qint64 Roller::evaluate(const Expression &expression, Roll &roll)
{
    const auto operand = [&](int index) { return evaluate(expression.operands[index], roll); };
    switch (expression.kind) {
    case Expression::Number:
    case Expression::Variable:
        return expression.number;
    case Expression::Bound:
        return m_bound.value(expression.name);
    case Expression::Saved:
        return operand(0);
    case Expression::Negate:
        return -operand(0);
    case Expression::Dice: {
        Pool pool = expression.pool;
        if (!expression.operands.empty())
            pool.count = operand(0);
        return rollPool(roll.pools.emplace_back(pool));
    }
    case Expression::Binary: {
        const qint64 left = operand(0);
        return applyOperator(expression.op, left, operand(1));
    }
    case Expression::Let: {
        const qint64 value = operand(0);
        const QMap<QString, qint64> outer = m_bound;
        m_bound[expression.name] = value;
        const qint64 total = operand(1);
        m_bound = outer;
        return total;
    }
    default:
        return rollFunction(expression, roll);
    }
}

qint64 Roller::rollFunction(const Expression &call, Roll &roll)
{
    qint64 value = evaluate(call.operands[0], roll);
    if (call.kind == Expression::If)
        return evaluate(call.operands[value != 0 ? 1 : 2], roll);
    if (call.kind == Expression::Abs)
        return std::abs(value);
    if (call.kind == Expression::Alike) {
        std::map<qint64, qint64> groups;
        qint64 largest = 0;
        for (const RolledDie &die : roll.pools.back().dice)
            largest = std::max(largest, ++groups[die.value]);
        return largest;
    }
    for (const Expression &operand : call.operands | std::views::drop(1)) {
        const qint64 next = evaluate(operand, roll);
        value = call.kind == Expression::Max ? std::max(value, next) : std::min(value, next);
    }
    return value;
}

qint64 Roller::below(qint64 limit)
{
    // Draws from the uneven remainder at the bottom of the range are thrown away.
    const quint64 uneven = -quint64(limit) % quint64(limit);
    quint64 draw = m_generator();
    while (draw < uneven)
        draw = m_generator();
    return qint64(draw % quint64(limit));
}

qint64 Roller::standingFace(const Pool &pool)
{
    // The faces that are rerolled are one unbroken run.
    const Condition reroll = *pool.reroll;
    const qint64 skipped = pool.facesWhere(reroll);
    const qint64 index = below(pool.faceCount() - skipped);
    const bool runIsBelow =
        reroll.holds(pool.firstFace()) || (reroll.op == Operator::Equal && pool.face(index) >= reroll.target);
    return pool.face(runIsBelow ? index + skipped : index);
}

qint64 Roller::throwDie(const Pool &pool, RolledDie &die)
{
    constexpr int rerollsShown = 10;
    qint64 face = pool.face(below(pool.faceCount()));
    for (int rerolls = 0; pool.reroll && pool.reroll->holds(face) && (!pool.rerollsOnce || rerolls == 0);
         ++rerolls) {
        die.throws.push_back({.face = face, .isRerolled = true});
        // After that many, nearly every face is rerolled, so draw among those that stand.
        face = rerolls < rerollsShown ? pool.face(below(pool.faceCount())) : standingFace(pool);
    }
    die.throws.push_back({.face = face});
    return face;
}

void Roller::addDie(RolledPool &rolled)
{
    const Pool &pool = rolled.pool;
    rolled.dice.emplace_back();
    for (int extra = 0;; ++extra) {
        RolledDie &die = rolled.dice.back();
        const qint64 face = throwDie(pool, die);
        die.value += face;
        if (!pool.explode || extra == maxExtraRolls || !pool.explode->holds(face))
            return;
        die.throws.back().explodes = true;
        if (pool.explodesApart())
            rolled.dice.emplace_back();
    }
}

qint64 Roller::rollPool(RolledPool &rolled)
{
    const Pool &pool = rolled.pool;
    for (qint64 made = 0; made < pool.count; ++made)
        addDie(rolled);
    std::vector<RolledDie *> kept;
    for (RolledDie &die : rolled.dice) {
        die.value = pool.clamped(die.value);
        die.isDropped = true;
        kept.push_back(&die);
    }
    for (const Pool::Selection &selection : pool.selections) {
        const qint64 sign = selection.keeps == selection.highest ? -1 : 1;
        std::ranges::stable_sort(kept, {}, [sign](const RolledDie *die) { return sign * die->value; });
        kept.resize(selection.keeps ? selection.count : std::ssize(kept) - selection.count);
    }
    qint64 total = 0;
    for (RolledDie *die : kept) {
        die->isDropped = false;
        die->isSuccess = pool.success && pool.success->holds(die->value);
        die->isFailure = pool.failure && pool.failure->holds(die->value);
        total += pool.score(die->value);
    }
    return total;
}

QString dieText(const RolledDie &die)
{
    QString text;
    qint64 thrown = 0;
    for (const auto &[face, isRerolled, explodes] : die.throws) {
        text += QString::number(face) + (isRerolled ? u"r"_s : explodes ? u"!"_s : QString());
        thrown += isRerolled ? 0 : face;
    }
    if (thrown != die.value)
        text += u'→' + QString::number(die.value);
    if (die.isSuccess)
        text += u'*';
    if (die.isFailure)
        text += u'f';
    return die.isDropped ? u'(' + text + u')' : text;
}

QString rollText(const Roll &roll)
{
    QString text;
    for (const RolledPool &pool : roll.pools) {
        const QStringList dice = mapped(pool.dice, dieText);
        text += u'[' + dice.join(u' ') + u"] "_s;
    }
    return text + u"= "_s + QString::number(roll.total);
}

} // namespace wj::dice
