#include "core/dice/expression.h"
#include "core/text/result.h"

#include <algorithm>
#include <utility>

namespace wj::dice {
namespace {

QString symbolOf(Operator op)
{
    static const QMap<Operator, QString> symbols{{Operator::Add, u"+"_s},      {Operator::Subtract, u"-"_s},
                                                 {Operator::Multiply, u"*"_s}, {Operator::Divide, u"/"_s},
                                                 {Operator::Less, u"<"_s},     {Operator::AtMost, u"<="_s},
                                                 {Operator::Equal, u"="_s},    {Operator::AtLeast, u">="_s},
                                                 {Operator::Greater, u">"_s},  {Operator::Unequal, u"<>"_s}};
    return symbols[op];
}

QString conditionText(Condition condition)
{
    return symbolOf(condition.op) + QString::number(condition.target);
}

/// After a letter, `=1` is just `1`.
QString shortConditionText(Condition condition)
{
    return condition.op == Operator::Equal && condition.target >= 0 ? QString::number(condition.target)
                                                                    : conditionText(condition);
}

QString sidesText(const Pool &pool)
{
    if (pool.listed.empty())
        return pool.isFudge ? u"F"_s : QString::number(pool.sides);
    return u'{' + mapped(pool.listed, [](qint64 face) { return QString::number(face); }).join(u',') + u'}';
}

QString explosionText(const Pool &pool)
{
    // A count straight after the ! would be read as what explodes.
    const bool countFollows =
        pool.compounds && pool.success && !pool.lowest && !pool.highest && pool.selections.empty();
    const bool isUsual = *pool.explode == Condition{Operator::Equal, pool.lastFace()} && !countFollows;
    return (pool.compounds ? u"!!"_s : u"!"_s) + (isUsual ? QString() : conditionText(*pool.explode));
}

/// All but the count.
QString poolText(const Pool &pool)
{
    QString text = u'd' + sidesText(pool);
    if (pool.reroll)
        text += (pool.rerollsOnce ? u"ro"_s : u"r"_s) + shortConditionText(*pool.reroll);
    if (pool.explode && !pool.explodesApart())
        text += explosionText(pool);
    if (pool.lowest)
        text += u"min"_s + QString::number(*pool.lowest);
    if (pool.highest)
        text += u"max"_s + QString::number(*pool.highest);
    for (const Pool::Selection &selection : pool.selections)
        text += u"%1%2%3"_s.arg(QChar(selection.keeps ? u'k' : u'd'), QChar(selection.highest ? u'h' : u'l'),
                                QString::number(selection.count));
    if (pool.success)
        text += conditionText(*pool.success);
    if (pool.failure)
        text += u'f' + shortConditionText(*pool.failure);
    return pool.explodesApart() ? text + explosionText(pool) : text;
}

bool endsInDice(const Expression &expression)
{
    if (expression.kind == Expression::Binary || expression.kind == Expression::Negate)
        return endsInDice(expression.operands.back());
    return expression.kind == Expression::Dice;
}

struct Printer
{
    bool showsGrouping = false;
    int depth = 0;

    Printer deeper() const { return {showsGrouping, depth + 1}; }
    QString enclosed(const Expression &inner) const { return u'(' + deeper().print(inner) + u')'; }

    QString operand(const Expression &inner, bool needsParentheses) const
    {
        // `d20=20*d8` reads back the same without them, but nobody would read it so.
        const bool counts = inner.pool.success && depth < maxNesting;
        return needsParentheses || counts ? enclosed(inner) : print(inner);
    }

    QString binary(const Expression &expression) const
    {
        const Expression &left = expression.operands[0];
        const Expression &right = expression.operands[1];
        const Precedence own = precedenceOf(expression);
        const auto isGroup = [&](const Expression &side) {
            return showsGrouping && side.kind == Expression::Binary && precedenceOf(side) > own;
        };
        const bool guardsLeft = own == Precedence::Comparison ? precedenceOf(left) <= own || endsInDice(left)
                                                              : precedenceOf(left) < own;
        return operand(left, guardsLeft || isGroup(left)) + symbolOf(expression.op)
               + operand(right, precedenceOf(right) <= own || isGroup(right));
    }

    QString call(const Expression &expression) const
    {
        const QStringList arguments =
            mapped(expression.operands, [&](const Expression &argument) { return deeper().print(argument); });
        const auto function = std::ranges::find(functions, expression.kind, &Function::kind);
        return u"%1(%2)"_s.arg(function->name, arguments.join(u','));
    }

    QString print(const Expression &expression) const
    {
        const std::vector<Expression> &operands = expression.operands;
        switch (expression.kind) {
        case Expression::Number:
            return QString::number(expression.number);
        case Expression::Dice:
            if (!operands.empty())
                return enclosed(operands[0]) + poolText(expression.pool);
            return (expression.pool.count == 1 ? QString() : QString::number(expression.pool.count))
                   + poolText(expression.pool);
        case Expression::Negate:
            return u'-' + deeper().operand(operands[0], precedenceOf(operands[0]) != Precedence::Operand);
        case Expression::Binary:
            return binary(expression);
        case Expression::Let:
            return u"let @%1=%2; %3"_s.arg(expression.name,
                                           operands[0].kind == Expression::Let ? enclosed(operands[0])
                                                                               : print(operands[0]),
                                           print(operands[1]));
        case Expression::Bound:
        case Expression::Variable:
        case Expression::Saved:
            return u'@' + expression.name;
        default:
            return call(expression);
        }
    }
};

} // namespace

QString canonicalText(const Expression &expression)
{
    return Printer().print(expression);
}

QString labelFor(const QString &text, const Scope &scope)
{
    const auto expression = parse(text, scope);
    return expression && variablesIn(text, scope).isEmpty() ? canonicalText(*expression) : text.simplified();
}

QString groupedText(const Expression &expression)
{
    return Printer{.showsGrouping = true}.print(expression);
}

} // namespace wj::dice
