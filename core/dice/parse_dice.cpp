#include "core/dice/parser.h"
#include "core/text/result.h"

#include <algorithm>
#include <tuple>

namespace wj::dice {

bool Parser::takeDie()
{
    if (peek() != u'd')
        return false;
    const QStringView rest = QStringView(m_text).sliced(m_at);
    return !rest.startsWith(u"dl", Qt::CaseInsensitive) && !rest.startsWith(u"dh", Qt::CaseInsensitive)
           && take(u"d");
}

Expression Parser::dice(qsizetype begin, qint64 count, std::optional<Expression> rolledCount)
{
    Expression result{.kind = Expression::Dice, .pool = {.count = count}};
    if (rolledCount)
        result.operands.push_back(std::move(*rolledCount));
    Pool &pool = result.pool;
    readSides(pool);
    if (pool.sides < 1 || pool.sides > maxOutcomes)
        object({begin, m_end}, Tr::tr("A die needs from 1 to %L1 sides.").arg(maxOutcomes));
    if (count > maxDice)
        object({begin, m_end}, Tr::tr("That is more than %L1 dice. Roll fewer.").arg(maxDice));
    Span explosion;
    while (true) {
        const qsizetype end = m_end;
        const bool wasCounted = pool.success.has_value();
        if (!modifier(result, explosion))
            break;
        result.beforeCount = pool.success && !wasCounted ? Span{begin, end} : Span();
    }
    result.span = {begin, m_end};
    if (!m_error)
        check(result, explosion);
    return result;
}

void Parser::readSides(Pool &pool)
{
    if (take(u"%"))
        pool.sides = 100;
    else if (take(u"f"))
        pool.isFudge = true;
    else if (atNumber())
        pool.sides = number();
    else if (peek() == u'{')
        readFaces(pool);
    else if (peek() == u'd')
        fail(here(), Tr::tr("There are two d’s in a row. Remove one."), QString());
    else if (peek() == u'(' || peek() == u'@')
        fail(here(), Tr::tr("The number of sides cannot be rolled. Give a number or a variable."));
    else
        fail({m_end - 1, m_end}, Tr::tr("These dice have no sides. Put a number after the d, as in d6."));
}

void Parser::readFaces(Pool &pool)
{
    const qsizetype begin = m_at;
    take(u"{");
    do
        pool.listed.push_back(signedNumber(m_end - 1));
    while (take(u","));
    if (!take(u"}"))
        fail({begin, m_end}, Tr::tr("List the faces as whole numbers between braces, as in d{0,0,1,2}."));
    std::ranges::sort(pool.listed);
    pool.sides = std::ssize(pool.listed);
    if (std::max(-pool.listed.front(), pool.listed.back()) > maxOutcomes)
        object({begin, m_end}, Tr::tr("A listed face can be at most %L1 either side of 0.").arg(maxOutcomes));
}

template <typename T>
void Parser::setOnce(std::optional<T> &slot, T value, qsizetype begin)
{
    if (slot)
        object({begin, m_end}, Tr::tr("These dice have that modifier already. Remove one."));
    slot = value;
}

bool Parser::modifier(Expression &dice, Span &explosion)
{
    Pool &pool = dice.pool;
    peek();
    const qsizetype begin = m_at;
    const auto condition = [&] {
        const Operator op = takeCondition().value_or(Operator::Equal);
        return Condition{op, signedNumber(begin)};
    };
    if (const auto selection = takeSelection(begin)) {
        pool.selections.push_back(*selection);
    } else if (take(u"r")) {
        pool.rerollsOnce = take(u"o");
        setOnce(pool.reroll, condition(), begin);
    } else if (take(u"f")) {
        setOnce(pool.failure, condition(), begin);
    } else if (take(u"!")) {
        pool.compounds = take(u"!");
        explosion = {begin, m_end};
        const auto op = takeCondition();
        if (op && m_text.sliced(begin, m_end - begin) == u"!=" && !pool.success)
            dice.bangAndEquals = {begin, m_end};

        setOnce(pool.explode,
                {op.value_or(Operator::Equal), op || atNumber() ? signedNumber(begin) : pool.lastFace()},
                begin);
    } else if (take(u"min")) {
        setOnce(pool.lowest, signedNumber(begin), begin);
    } else if (take(u"max")) {
        setOnce(pool.highest, signedNumber(begin), begin);
    } else if (const auto success = pool.success ? std::nullopt : takeSuccess()) {
        pool.success = success;
    } else {
        return false;
    }
    return true;
}

std::optional<Pool::Selection> Parser::takeSelection(qsizetype begin)
{
    const auto counted = [this](bool keeps, bool highest) {
        return Pool::Selection{keeps, highest, atNumber() ? number() : 1};
    };
    if (take(u"kl"))
        return counted(true, false);
    if (take(u"kh") || take(u"k"))
        return counted(true, true);
    if (take(u"dl"))
        return counted(false, false);
    if (take(u"dh"))
        return counted(false, true);

    const qsizetype end = m_end;
    const bool hasMinus = take(u"-");
    const bool isLet = take(u"let");
    const bool highest = !isLet && take(u"h");
    if (isLet || (!highest && !take(u"l"))) {
        m_at = begin;
        m_end = end;
        return std::nullopt;
    }
    const QString letter = highest ? u"h"_s : u"l"_s;
    const QString shortForm = u'-' + letter.toUpper();
    if (!hasMinus) {
        fail({begin, m_end}, Tr::tr("Dropping that die needs a minus sign: %1. To keep it, write %2.")
                                 .arg(shortForm, u'k' + letter));
    } else if (atDigit()) {
        const QString mend = u'd' + letter + QString::number(number());
        fail({begin, m_end}, Tr::tr("%1 drops one die and takes no number. Write %2.").arg(shortForm, mend),
             mend);
    }
    return Pool::Selection{false, highest, 1};
}

/// A comparison with a plain number counts dice; with anything else it is left for the total.
std::optional<Condition> Parser::takeSuccess()
{
    const auto start = std::pair(m_at, m_end);
    if (const auto op = takeCondition()) {
        const bool isNegative = take(u"-");
        if (atNumber()) {
            const qint64 target = number();
            if (m_isStuck || !takeDie())
                return Condition{*op, isNegative ? -target : target};
        }
    }
    std::tie(m_at, m_end) = start;
    return std::nullopt;
}

void Parser::check(const Expression &dice, Span explosion)
{
    const Pool &pool = dice.pool;
    if (pool.reroll && pool.facesWhere(*pool.reroll) == pool.faceCount())
        object(dice.span, Tr::tr("Every face would be rerolled. Leave at least one that stands."));
    if (pool.explode && pool.facesWhere(*pool.explode) == pool.faceCount())
        object(
            explosion,
            Tr::tr("Every face explodes, so the rolling would never end. Use more sides, or remove the !."));
    if (pool.explode && !pool.compounds && !pool.selections.empty())
        object(explosion,
               Tr::tr("With keep or drop, dice programs disagree on whether extra rolls are separate dice. "
                      "Here they can only be added to the die that exploded, which is written !!."));
    if (pool.failure && !pool.success)
        object(dice.span,
               Tr::tr("Failures are taken from successes, so say what succeeds, as in 5d10>=8f1."));
    if (std::ranges::any_of(pool.selections, [](const Pool::Selection &pick) { return pick.count < 0; }))
        object(dice.span, Tr::tr("The number of dice to keep or drop cannot be negative."));
    else if (dice.operands.empty() && !pool.dropped())
        object(dice.span,
               Tr::tr("This only rolls %1, which is too few to keep or drop that many.").arg(pool.count));
    if (pool.lowest && pool.highest && *pool.lowest > *pool.highest)
        object(dice.span, Tr::tr("The minimum is above the maximum. Swap them."));
}

} // namespace wj::dice
