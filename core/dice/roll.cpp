#include "core/dice/roll.h"

#include "core/text/result.h"

#include <QStringList>

#include <algorithm>

namespace wj::dice {

Roll Roller::roll(const Expression &expression)
{
    Roll roll;
    roll.total = evaluate(expression, roll);
    return roll;
}

qint64 Roller::evaluate(const Expression &expression, Roll &roll)
{
    if (expression.kind == Expression::Number)
        return expression.number;
    if (expression.kind == Expression::Dice)
        return rollPool(roll.pools.emplace_back(expression.pool));
    const qint64 first = evaluate(expression.operands[0], roll);
    if (expression.kind == Expression::Negate)
        return -first;
    return applyOperator(expression.op, first, evaluate(expression.operands[1], roll));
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

qint64 Roller::throwDie(const Pool &pool, RolledDie &die)
{
    constexpr int rerollsShown = 10;
    const qint64 faces = pool.lastFace() - pool.firstFace() + 1;
    qint64 face = pool.firstFace() + below(faces);
    for (int rerolls = 0; pool.reroll && pool.reroll->holds(face) && (!pool.rerollsOnce || rerolls == 0);
         ++rerolls) {
        die.throws.push_back({.face = face, .isRerolled = true});
        if (rerolls < rerollsShown) {
            face = pool.firstFace() + below(faces);
            continue;
        }
        // Nearly every face is rerolled, so draw among those that stand. The others are one unbroken run.
        const qint64 skipped = pool.facesWhere(*pool.reroll);
        face = pool.firstFace() + below(faces - skipped);
        const bool runIsLow = pool.reroll->holds(pool.firstFace());
        face += runIsLow || (pool.reroll->op == Operator::Equal && face >= pool.reroll->target) ? skipped : 0;
    }
    die.throws.push_back({.face = face});
    return face;
}

qint64 Roller::rollPool(RolledPool &rolled)
{
    const Pool &pool = rolled.pool;
    rolled.dice.resize(pool.count);
    std::vector<RolledDie *> ranked;
    for (RolledDie &die : rolled.dice) {
        for (int extra = 0;; ++extra) {
            const qint64 face = throwDie(pool, die);
            die.value += face;
            if (!pool.explode || extra == maxExtraRolls || !pool.explode->holds(face))
                break;
            die.throws.back().explodes = true;
        }
        die.value = pool.clamped(die.value);
        ranked.push_back(&die);
    }
    if (pool.selection)
        std::ranges::stable_sort(
            ranked, {}, [&](const RolledDie *die) { return pool.keepsHighest() ? -die->value : die->value; });
    qint64 total = 0;
    for (qint64 rank = 0; RolledDie * die : ranked) {
        die->isDropped = rank++ >= pool.keptCount();
        die->isSuccess = !die->isDropped && pool.success && pool.success->holds(die->value);
        total += pool.success ? qint64(die->isSuccess) : die->isDropped ? 0 : die->value;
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
    return die.isDropped ? u'(' + text + u')' : die.isSuccess ? text + u'*' : text;
}

QString rollText(const Roll &roll)
{
    QString text;
    for (const RolledPool &pool : roll.pools) {
        QStringList dice;
        for (const RolledDie &die : pool.dice)
            dice.append(dieText(die));
        text += u'[' + dice.join(u' ') + u"] "_s;
    }
    return text + u"= "_s + QString::number(roll.total);
}

} // namespace wj::dice
