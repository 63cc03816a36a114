#include "core/dice/expression.h"

#include "core/text/result.h"

#include <QRegularExpression>

#include <algorithm>

namespace wj::dice {

bool isComparison(Operator op)
{
    return op >= Operator::Less;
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
    }
    std::unreachable();
}

qint64 Pool::facesWhere(Condition condition) const
{
    const qint64 faces = lastFace() - firstFace() + 1;
    const qint64 below = std::clamp<qint64>(condition.target - firstFace(), 0, faces);
    const qint64 above = std::clamp<qint64>(lastFace() - condition.target, 0, faces);
    return below * condition.holds(condition.target - 1)
           + (faces - below - above) * condition.holds(condition.target)
           + above * condition.holds(condition.target + 1);
}

qint64 Pool::keptCount() const
{
    return !selection ? count : selection->keeps ? selection->count : count - selection->count;
}

qint64 Pool::clamped(qint64 value) const
{
    return std::min(std::max(value, lowest.value_or(value)), highest.value_or(maxValue));
}

bool Expression::operator==(const Expression &other) const
{
    return std::tie(kind, number, pool, op, operands)
           == std::tie(other.kind, other.number, other.pool, other.op, other.operands);
}

std::optional<QString> diceTextAt(const QString &text, qsizetype position)
{
    static const QRegularExpression candidate(
        uR"((?i)(?<!\w)(?:\d+[-+*x/])*\d*d(?:\d+|%|f(?![a-z]))(?:[\w%!<>=]| ?[-+*/×÷] ?(?=[\dd]|[lh]\b))*)"_s);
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
