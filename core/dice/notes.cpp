#include "core/dice/pool_distribution.h"
#include "core/text/result.h"

#include <algorithm>
#include <cmath>

namespace wj::dice {
namespace {

/// Whether one die of each falls alike. False if that would take long to tell.
bool haveSameDie(Pool a, Pool b)
{
    constexpr double mostWork = 2e5;
    for (Pool *pool : {&a, &b}) {
        // Keeping goes by the faces, whatever they score.
        if (!pool->selections.empty() && a.failure == b.failure)
            pool->success.reset();
        pool->count = 1;
        pool->selections.clear();
        if (const Estimate bounds = estimatePool(*pool); bounds.work + bounds.outcomes > mostWork)
            return false;
    }
    return std::ranges::equal(poolDistribution(a, {}).chances(), poolDistribution(b, {}).chances(),
                              [](const Chance &x, const Chance &y) {
                                  return x.outcome == y.outcome
                                         && std::abs(x.probability / y.probability - 1) < 1e-9;
                              });
}

/// Visits what was typed, but not the saved expressions that it names.
class Annotator
{
public:
    Annotator(const QString &text, const Scope &scope, const Expression &whole)
        : m_text(text), m_scope(scope), m_whole(whole)
    {
        visit(whole);
    }
    const std::vector<Note> &notes() const { return m_notes; }

private:
    void add(const QString &message, const QString &suggestion = {})
    {
        if (!std::ranges::contains(m_notes, message, &Note::message))
            m_notes.push_back({message, suggestion});
    }

    /// `advice` names the other expression, so it is left out unless that parses.
    void addWithOther(const QString &message, const QString &advice, const QString &other)
    {
        if (parse(other, m_scope))
            add(message + u' ' + advice.arg(other), other);
        else
            add(message);
    }

    void addWithTotal(const QString &message, const Expression &dice)
    {
        const auto [begin, end] = dice.beforeCount;
        addWithOther(message, Tr::tr("For the total, write %1."),
                     begin == end ? QString()
                                  : m_text.first(begin) + u'(' + m_text.sliced(begin, end - begin) + u')'
                                        + m_text.sliced(end));
    }

    void visit(const Expression &expression)
    {
        if (expression.kind == Expression::Saved)
            return;
        if (expression.kind == Expression::Binary)
            noteOperator(expression);
        if (expression.kind == Expression::Dice) {
            noteSpelling(expression);
            noteIdleModifiers(expression);
        }
        for (const Expression &operand : expression.operands)
            visit(operand);
    }

    void noteOperator(const Expression &expression)
    {
        const Expression &left = expression.operands[0];
        const Expression &right = expression.operands[1];
        if (isComparison(expression.op)) {
            const bool looksCounted = expression.op == Operator::Unequal || right.kind == Expression::Bound;
            if (looksCounted && left.kind == Expression::Dice && !left.isParenthesised && !left.pool.success
                && left.pool.keptCount() > 1)
                add(Tr::tr("This compares the total of %1. It does not count dice.")
                        .arg(canonicalText(left)));
            return;
        }
        if (precedenceOf(expression) == Precedence::Sum && precedenceOf(right) == Precedence::Product
            && !right.isParenthesised)
            add(Tr::tr("Multiplying and dividing come first, not left to right: this is %1.")
                    .arg(groupedText(m_whole)));
        for (const Expression &side : expression.operands) {
            if (side.pool.success && !side.isParenthesised && side.operands.empty()
                && side.pool.keptCount() == 1)
                addWithTotal(Tr::tr("The comparison comes first, and gives 1 or 0: this is %1.")
                                 .arg(canonicalText(m_whole)),
                             side);
        }
    }

    void noteSpelling(const Expression &dice)
    {
        const Pool &pool = dice.pool;
        if (const auto [begin, end] = dice.bangAndEquals; begin != end)
            addWithOther(Tr::tr("Here != means “explode on %1”.").arg(pool.explode->target),
                         Tr::tr("For “is not”, write %1."),
                         m_text.first(begin) + u"<>"_s + m_text.sliced(end));
        if (!pool.success || pool.failure || pool.explode || (pool.keptCount() <= 1 && dice.operands.empty()))
            return;
        const qint64 passing = pool.facesWhere(*pool.success);
        if (passing == 0)
            addWithTotal(Tr::tr("This tests each die alone, and no face can pass."), dice);
        else if (passing == pool.faceCount() || pool.success->target >= pool.lastFace())
            addWithTotal(Tr::tr("This tests each die alone."), dice);
    }

    void noteIdleModifiers(const Expression &dice)
    {
        const Pool &pool = dice.pool;
        const auto noteIfIdle = [&](auto modifier, const QString &message) {
            Pool without = pool;
            (without.*modifier).reset();
            if (without != pool && haveSameDie(pool, without))
                add(message.arg(canonicalText(dice)));
        };
        noteIfIdle(&Pool::reroll, Tr::tr("The reroll in %1 has no effect."));
        noteIfIdle(
            &Pool::explode,
            pool.compounds && pool.success && pool.selections.empty()
                ? Tr::tr(
                      "The explosion in %1 has no effect. With a single !, each extra roll counts as a die.")
                : Tr::tr("The explosion in %1 has no effect."));
        noteIfIdle(
            &Pool::lowest,
            Tr::tr("The minimum in %1 has no effect. It applies to each die; for the total, use max(…)."));
        noteIfIdle(
            &Pool::highest,
            Tr::tr("The maximum in %1 has no effect. It applies to each die; for the total, use min(…)."));
        noteIfIdle(&Pool::failure, Tr::tr("The failure rule in %1 has no effect."));

        Pool soFar = pool;
        soFar.count = dice.operands.empty() ? pool.count : maxDice;
        soFar.selections.clear();
        for (const Pool::Selection &selection : pool.selections) {
            const qint64 before = soFar.keptCount();
            soFar.selections.push_back(selection);
            if (soFar.keptCount() == before)
                add(Tr::tr("A keep or drop in %1 has no effect, as it leaves every die.")
                        .arg(canonicalText(dice)));
        }
    }

    const QString &m_text;
    const Scope &m_scope;
    const Expression &m_whole;
    std::vector<Note> m_notes;
};

} // namespace

std::vector<Note> notesOn(const QString &text, const Scope &scope)
{
    const auto expression = parse(text, scope);
    return expression ? Annotator(text, scope, *expression).notes() : std::vector<Note>();
}

} // namespace wj::dice
