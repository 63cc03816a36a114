#include "core/dice/expression.h"
#include "core/text/result.h"

#include <QStringList>

namespace wj::dice {
namespace {

QString symbolOf(Operator op)
{
    static const QStringList symbols{u"+"_s,  u"-"_s, u"*"_s,  u"/"_s, u"<"_s,
                                     u"<="_s, u"="_s, u">="_s, u">"_s};
    return symbols[int(op)];
}

int precedenceOf(const Expression &expression)
{
    if (expression.kind != Expression::Binary)
        return 3;
    return isComparison(expression.op) ? 0 : expression.op <= Operator::Subtract ? 1 : 2;
}

QString conditionText(Condition condition)
{
    return symbolOf(condition.op) + QString::number(condition.target);
}

QString poolText(const Pool &pool)
{
    QString text = (pool.count == 1 ? QString() : QString::number(pool.count)) + u'd'
                   + (pool.isFudge ? u"F"_s : QString::number(pool.sides));
    if (pool.reroll) {
        const bool isBare = pool.reroll->op == Operator::Equal && pool.reroll->target >= 0;
        text += (pool.rerollsOnce ? u"ro"_s : u"r"_s) + conditionText(*pool.reroll).sliced(isBare ? 1 : 0);
    }
    if (pool.explode) {
        // A count straight after the ! would be read as what explodes.
        const bool countFollows = pool.success && !pool.lowest && !pool.highest && !pool.selection;
        const bool isUsual = *pool.explode == Condition{Operator::Equal, pool.lastFace()} && !countFollows;
        text += (pool.compounds ? u"!!"_s : u"!"_s) + (isUsual ? QString() : conditionText(*pool.explode));
    }
    if (pool.lowest)
        text += u"min"_s + QString::number(*pool.lowest);
    if (pool.highest)
        text += u"max"_s + QString::number(*pool.highest);
    if (pool.selection)
        text += u"%1%2%3"_s.arg(QChar(pool.selection->keeps ? u'k' : u'd'),
                                QChar(pool.selection->highest ? u'h' : u'l'),
                                QString::number(pool.selection->count));
    return pool.success ? text + conditionText(*pool.success) : text;
}

bool endsInDice(const Expression &expression)
{
    return expression.operands.empty() ? expression.kind == Expression::Dice
                                       : endsInDice(expression.operands.back());
}

QString print(const Expression &expression, bool showsGrouping)
{
    const auto inner = [&](const Expression &operand, bool needsParentheses) {
        const bool isGroup = showsGrouping && operand.kind == Expression::Binary
                             && precedenceOf(operand) > precedenceOf(expression);
        return needsParentheses || isGroup ? u'(' + print(operand, showsGrouping) + u')'
                                           : print(operand, showsGrouping);
    };
    switch (expression.kind) {
    case Expression::Number:
        return QString::number(expression.number);
    case Expression::Dice:
        return poolText(expression.pool);
    case Expression::Negate:
        return u'-' + inner(expression.operands[0], expression.operands[0].kind == Expression::Binary);
    case Expression::Binary:
        break;
    }
    const Expression &left = expression.operands[0];
    const Expression &right = expression.operands[1];
    const int own = precedenceOf(expression);
    const bool guardsLeft = own == 0 ? precedenceOf(left) == 0 || endsInDice(left) : precedenceOf(left) < own;
    return inner(left, guardsLeft) + symbolOf(expression.op) + inner(right, precedenceOf(right) <= own);
}

QString conditionWords(Condition condition)
{
    switch (condition.op) {
    case Operator::Less:
        return Tr::tr("less than %1").arg(condition.target);
    case Operator::AtMost:
        return Tr::tr("%1 or less").arg(condition.target);
    case Operator::AtLeast:
        return Tr::tr("%1 or more").arg(condition.target);
    case Operator::Greater:
        return Tr::tr("more than %1").arg(condition.target);
    default:
        return QString::number(condition.target);
    }
}

QString poolWords(const Pool &pool)
{
    const QString dice =
        pool.isFudge ? (pool.count == 1 ? Tr::tr("one Fudge die") : Tr::tr("%1 Fudge dice").arg(pool.count))
        : pool.count == 1 ? Tr::tr("one %1-sided die").arg(pool.sides)
                          : Tr::tr("%1 dice of %2 sides").arg(pool.count).arg(pool.sides);
    QStringList clauses;
    if (pool.reroll)
        clauses << (pool.rerollsOnce ? Tr::tr("rerolling %1 once")
                                     : Tr::tr("rerolling %1 until another face shows"))
                       .arg(conditionWords(*pool.reroll));
    if (pool.explode)
        clauses << Tr::tr("adding another roll on %1, at most %2 times")
                       .arg(conditionWords(*pool.explode))
                       .arg(maxExtraRolls);
    if (pool.lowest)
        clauses << Tr::tr("raising each to at least %1").arg(*pool.lowest);
    if (pool.highest)
        clauses << Tr::tr("lowering each to at most %1").arg(*pool.highest);
    if (const auto &pick = pool.selection) {
        clauses << (pick->keeps
                        ? (pick->highest ? Tr::tr("keeping the highest %1") : Tr::tr("keeping the lowest %1"))
                        : (pick->highest ? Tr::tr("dropping the highest %1")
                                         : Tr::tr("dropping the lowest %1")))
                       .arg(pick->count);
    }
    if (pool.success)
        clauses << Tr::tr("counting each die that shows %1").arg(conditionWords(*pool.success));
    return clauses.isEmpty() ? dice : Tr::tr("%1, %2").arg(dice, clauses.join(Tr::tr(", ")));
}

QString words(const Expression &expression)
{
    const auto inner = [&](int index) {
        const Expression &operand = expression.operands[index];
        const bool continues = index == 0 && precedenceOf(operand) == precedenceOf(expression);
        const bool hasClauses =
            operand.kind == Expression::Dice
            && operand.pool != Pool{operand.pool.count, operand.pool.sides, operand.pool.isFudge};
        return (operand.kind == Expression::Binary && !continues) || hasClauses ? u'(' + words(operand) + u')'
                                                                                : words(operand);
    };
    if (expression.kind == Expression::Number)
        return QString::number(expression.number);
    if (expression.kind == Expression::Dice)
        return poolWords(expression.pool);
    if (expression.kind == Expression::Negate)
        return Tr::tr("minus %1").arg(inner(0));
    const QStringList forms{Tr::tr("%1 plus %2"),
                            Tr::tr("%1 minus %2"),
                            Tr::tr("%1 times %2"),
                            Tr::tr("%1 divided by %2, rounded toward zero"),
                            Tr::tr("1 if %1 is less than %2, else 0"),
                            Tr::tr("1 if %1 is at most %2, else 0"),
                            Tr::tr("1 if %1 equals %2, else 0"),
                            Tr::tr("1 if %1 is at least %2, else 0"),
                            Tr::tr("1 if %1 is more than %2, else 0")};
    return forms[int(expression.op)].arg(inner(0), inner(1));
}

template <typename Test>
const Expression *findWhere(const Expression &expression, Test test)
{
    if (test(expression))
        return &expression;
    for (const Expression &operand : expression.operands) {
        if (const Expression *found = findWhere(operand, test))
            return found;
    }
    return nullptr;
}

/// The same expression with one count of dice turned into a comparison of their total.
Expression comparingTotal(const Expression &expression, const Expression *counted)
{
    Expression copy = expression;
    if (&expression == counted) {
        const Condition condition = *std::exchange(copy.pool.success, std::nullopt);
        const Expression size{.number = std::abs(condition.target)};
        return {.kind = Expression::Binary,
                .op = condition.op,
                .operands = {copy, condition.target < 0
                                       ? Expression{.kind = Expression::Negate, .operands = {size}}
                                       : size}};
    }
    for (size_t i = 0; i < copy.operands.size(); ++i)
        copy.operands[i] = comparingTotal(expression.operands[i], counted);
    return copy;
}

} // namespace

QString canonicalText(const Expression &expression)
{
    return print(expression, false);
}

QString inWords(const Expression &expression)
{
    QString sentence = words(expression);
    sentence[0] = sentence[0].toUpper();
    return Tr::tr("%1.").arg(sentence);
}

std::vector<Note> notesOn(const Expression &expression)
{
    std::vector<Note> notes;
    const auto outranksItsLeft = [](const Expression &e) {
        return precedenceOf(e) == 1 && precedenceOf(e.operands[1]) == 2 && !e.operands[1].isParenthesised;
    };
    if (findWhere(expression, outranksItsLeft))
        notes.push_back({Tr::tr("Multiplying and dividing come first, not left to right: this is %1.")
                             .arg(print(expression, true))});

    const auto mayMeanTotal = [](const Expression &e) {
        const Pool &pool = e.pool;
        return pool.success && pool.keptCount() > 1 && !pool.explode
               && (pool.facesWhere(*pool.success) % (pool.lastFace() - pool.firstFace() + 1) == 0
                   || pool.success->target >= pool.lastFace());
    };
    if (const Expression *counted = findWhere(expression, mayMeanTotal)) {
        const QString total = canonicalText(comparingTotal(expression, counted));
        notes.push_back(
            {(counted->pool.facesWhere(*counted->pool.success) == 0
                  ? Tr::tr("This tests each die alone, and no face can pass. For the total, write %1.")
                  : Tr::tr("This tests each die alone. For the total, write %1."))
                 .arg(total),
             total});
    }
    return notes;
}

} // namespace wj::dice
