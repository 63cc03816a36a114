#include "core/dice/expression.h"
#include "core/text/lists.h"
#include "core/text/result.h"

#include <QStringList>

#include <algorithm>
#include <utility>

namespace wj::dice {
namespace {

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

QString words(const Expression &expression);

QString diceWords(const Expression &expression)
{
    const Pool &pool = expression.pool;
    const bool isRolled = !expression.operands.empty();
    const bool isOne = !isRolled && pool.count == 1;
    const QString count =
        isRolled ? u'(' + words(expression.operands[0]) + u')' : QString::number(pool.count);
    if (pool.isFudge)
        return isOne ? Tr::tr("one Fudge die") : Tr::tr("%1 Fudge dice").arg(count);
    if (pool.listed.empty())
        return isOne ? Tr::tr("one %1-sided die").arg(pool.sides)
                     : Tr::tr("%1 dice of %2 sides").arg(count, QString::number(pool.sides));
    const QStringList faces = mapped(pool.listed, [](qint64 face) { return QString::number(face); });
    return isOne ? Tr::tr("one die with the faces %1").arg(commaList(faces))
                 : Tr::tr("%1 dice with the faces %2").arg(count, commaList(faces));
}

QString selectionWords(const Pool::Selection &pick)
{
    if (pick.keeps)
        return (pick.highest ? Tr::tr("keeping the highest %1") : Tr::tr("keeping the lowest %1"))
            .arg(pick.count);
    return (pick.highest ? Tr::tr("dropping the highest %1") : Tr::tr("dropping the lowest %1"))
        .arg(pick.count);
}

QString poolWords(const Expression &expression)
{
    const Pool &pool = expression.pool;
    const QString dice = diceWords(expression);
    QStringList clauses;
    if (pool.reroll)
        clauses << (pool.rerollsOnce ? Tr::tr("rerolling %1 once")
                                     : Tr::tr("rerolling %1 until another face shows"))
                       .arg(conditionWords(*pool.reroll));
    if (pool.explode)
        clauses << (pool.explodesApart() ? Tr::tr("rolling one more die on %1, at most %2 times")
                                         : Tr::tr("adding another roll on %1, at most %2 times"))
                       .arg(conditionWords(*pool.explode))
                       .arg(maxExtraRolls);
    if (pool.lowest)
        clauses << Tr::tr("raising each to at least %1").arg(*pool.lowest);
    if (pool.highest)
        clauses << Tr::tr("lowering each to at most %1").arg(*pool.highest);
    for (const Pool::Selection &pick : pool.selections)
        clauses << selectionWords(pick);
    if (pool.success)
        clauses << Tr::tr("counting each die that shows %1").arg(conditionWords(*pool.success));
    if (pool.failure)
        clauses << Tr::tr("less each die that shows %1").arg(conditionWords(*pool.failure));
    return clauses.isEmpty() ? dice : Tr::tr("%1, %2").arg(dice, commaList(clauses));
}

/// In parentheses, unless it is plain where it ends.
QString enclosedWords(const Expression &expression)
{
    using enum Expression::Kind;
    const bool isPlain =
        expression.kind == Dice
            ? !expression.pool.hasModifiers() && expression.pool.listed.empty()
            : std::ranges::contains(std::array{Number, Negate, Bound, Variable, Saved}, expression.kind);
    return isPlain ? words(expression) : u'(' + words(expression) + u')';
}

QString operatorWords(Operator op)
{
    switch (op) {
    case Operator::Add:
        return Tr::tr("%1 plus %2");
    case Operator::Subtract:
        return Tr::tr("%1 minus %2");
    case Operator::Multiply:
        return Tr::tr("%1 times %2");
    case Operator::Divide:
        return Tr::tr("%1 divided by %2, rounded toward zero");
    case Operator::Less:
        return Tr::tr("%1 is less than %2");
    case Operator::AtMost:
        return Tr::tr("%1 is at most %2");
    case Operator::Equal:
        return Tr::tr("%1 equals %2");
    case Operator::AtLeast:
        return Tr::tr("%1 is at least %2");
    case Operator::Greater:
        return Tr::tr("%1 is more than %2");
    case Operator::Unequal:
        return Tr::tr("%1 is not %2");
    }
    std::unreachable();
}

QString binaryWords(const Expression &expression)
{
    const Expression &left = expression.operands[0];
    const bool continues = precedenceOf(left) == precedenceOf(expression) && !isComparison(expression.op);
    return operatorWords(expression.op)
        .arg(continues ? words(left) : enclosedWords(left), enclosedWords(expression.operands[1]));
}

/// What holds when the test is not 0.
QString testWords(Expression test)
{
    if (precedenceOf(test) == Precedence::Comparison)
        return binaryWords(test);
    Pool &pool = test.pool;
    if (!pool.success || pool.failure || pool.explodesApart() || pool.keptCount() != 1
        || !test.operands.empty())
        return operatorWords(Operator::Unequal).arg(enclosedWords(test), u"0"_s);
    const Condition condition = *std::exchange(pool.success, std::nullopt);
    return operatorWords(condition.op).arg(enclosedWords(test), QString::number(condition.target));
}

QString words(const Expression &expression)
{
    const std::vector<Expression> &operands = expression.operands;
    QString name = u'@' + expression.name;
    switch (expression.kind) {
    case Expression::Number:
        return QString::number(expression.number);
    case Expression::Dice:
        return poolWords(expression);
    case Expression::Negate:
        return Tr::tr("minus %1").arg(enclosedWords(operands[0]));
    case Expression::Binary:
        return isComparison(expression.op) ? Tr::tr("1 if %1, else 0").arg(binaryWords(expression))
                                           : binaryWords(expression);
    case Expression::Max:
    case Expression::Min: {
        QStringList parts = mapped(operands, enclosedWords);
        const QString last = parts.takeLast();
        return (expression.kind == Expression::Max ? Tr::tr("the highest of %1 and %2")
                                                   : Tr::tr("the lowest of %1 and %2"))
            .arg(commaList(parts), last);
    }
    case Expression::Abs:
        return Tr::tr("%1 without its sign").arg(enclosedWords(operands[0]));
    case Expression::If:
        return Tr::tr("if %1, then %2; otherwise %3")
            .arg(testWords(operands[0]),
                 operands[1].kind == Expression::If ? enclosedWords(operands[1]) : words(operands[1]),
                 words(operands[2]));
    case Expression::Alike:
        return Tr::tr("the size of the largest group of equal faces among %1")
            .arg(enclosedWords(operands[0]));
    case Expression::Let:
        return Tr::tr("with %1 rolled once as %2: %3")
            .arg(enclosedWords(operands[0]), name, words(operands[1]));
    case Expression::Bound:
        return name;
    case Expression::Variable:
        return u"%1 (%2)"_s.arg(name, QString::number(expression.number));
    case Expression::Saved:
        return u"%1 (%2)"_s.arg(name, words(operands[0]));
    }
    std::unreachable();
}

} // namespace

QString inWords(const Expression &expression)
{
    QString sentence = words(expression);
    sentence[0] = sentence[0].toUpper();
    return Tr::tr("%1.").arg(sentence);
}

} // namespace wj::dice
