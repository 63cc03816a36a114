#include "core/dice/expression.h"

#include "core/text/result.h"

#include <QRegularExpression>

#include <algorithm>

namespace wj::dice {

bool isComparison(Operator op)
{
    using enum Operator;
    return !std::ranges::contains(std::array{Add, Subtract, Multiply, Divide}, op);
}

qint64 applyOperator(Operator op, qint64 left, qint64 right)
{
    switch (op) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    case Operator::Divide:
        return left / right;
    case Operator::Less:
        return left < right;
    case Operator::AtMost:
        return left <= right;
    case Operator::Equal:
        return left == right;
    case Operator::AtLeast:
        return left >= right;
    case Operator::Greater:
        return left > right;
    case Operator::Unequal:
        return left != right;
    }
    std::unreachable();
}

qint64 Pool::facesWhere(Condition condition) const
{
    if (!listed.empty())
        return std::ranges::count_if(listed, [&](qint64 value) { return condition.holds(value); });
    const qint64 faces = faceCount();
    const qint64 below = std::clamp<qint64>(condition.target - firstFace(), 0, faces);
    const qint64 above = std::clamp<qint64>(lastFace() - condition.target, 0, faces);
    return below * condition.holds(condition.target - 1)
           + (faces - below - above) * condition.holds(condition.target)
           + above * condition.holds(condition.target + 1);
}

std::optional<Pool::Dropped> Pool::dropped() const
{
    Dropped ends;
    for (const Selection &selection : selections) {
        const qint64 left = count - ends.lowest - ends.highest;
        if (selection.count > left)
            return std::nullopt;
        qint64 &end = selection.keeps == selection.highest ? ends.lowest : ends.highest;
        end += selection.keeps ? left - selection.count : selection.count;
    }
    return ends;
}

qint64 Pool::keptCount() const
{
    const std::optional<Dropped> ends = dropped();
    return ends ? count - ends->lowest - ends->highest : 0;
}

qint64 Pool::score(qint64 value) const
{
    return success ? qint64(success->holds(value)) - qint64(failure && failure->holds(value)) : value;
}

qint64 Pool::clamped(qint64 value) const
{
    return std::min(std::max(value, lowest.value_or(value)), highest.value_or(maxValue));
}

bool Expression::operator==(const Expression &other) const
{
    return std::tie(kind, number, pool, op, operands, name)
           == std::tie(other.kind, other.number, other.pool, other.op, other.operands, other.name);
}

Precedence precedenceOf(const Expression &expression)
{
    if (expression.kind == Expression::Let)
        return Precedence::Let;
    if (expression.kind != Expression::Binary)
        return Precedence::Operand;
    if (isComparison(expression.op))
        return Precedence::Comparison;
    return expression.op == Operator::Add || expression.op == Operator::Subtract ? Precedence::Sum
                                                                                 : Precedence::Product;
}

QString nameFor(const QString &title)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}_]+)"_s);
    return title.toLower().split(gap, Qt::SkipEmptyParts).join(u'_');
}

std::optional<QString> diceTextAt(const QString &text, qsizetype position)
{
    static const QRegularExpression candidate(
        uR"((?i)(?<!\w)(?:\d+[-−–+*x×/])*\d*d(?:\d+|%|f(?![a-z]))(?:[\w%!<>=]|\h?[-−–+*/×÷]\h?(?=[\dd]|[lh]\b))*)"_s);
    for (const auto &match : candidate.globalMatch(text)) {
        if (match.capturedStart() > position || match.capturedEnd() < position)
            continue;
        // Prose may run on after the dice, as in "2d6!" at the end of a shout or "d6 - done".
        for (QString found = match.captured().left(maxLength); found.contains(u'd', Qt::CaseInsensitive);
             found.chop(1)) {
            if (parse(found))
                return found.trimmed();
        }
    }
    return std::nullopt;
}

} // namespace wj::dice
