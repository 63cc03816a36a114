#pragma once

#include "core/dice/expression.h"

namespace wj::dice {

/// Recursive descent, behind parse(). The first error wins. One that leaves the rest unreadable also moves to
/// the end of the text, which unwinds every rule.
class Parser
{
public:
    /// What a text shares with the saved expressions that it names.
    struct Names
    {
        const Scope &scope;
        QStringList variables; ///< those met, with or without a value
        QStringList expanding;
        qsizetype expanded = 0; ///< characters
    };

    Parser(const QString &text, Names &names) : m_text(text), m_names(names) {}
    Outcome<Expression> run();
    bool wentTooDeep() const { return m_wentTooDeep; }
    static QString tooDeep();

private:
    // Characters and numbers: parser.cpp

    /// The next character in lower case, after any white space.
    QChar peek();
    bool take(QStringView word);
    Span here() const { return {m_at, std::min(m_at + 1, m_text.size())}; }
    bool atDigit() { return peek() >= u'0' && peek() <= u'9'; }
    /// The name after an @ that comes next, if any.
    QStringView peekName();
    QString takeName();
    bool isVariable(const QString &name) const;
    /// Digits, or a variable.
    bool atNumber();
    qint64 number();
    qint64 signedNumber(qsizetype modifier);
    /// Any but `<>`, which only compares totals.
    std::optional<Operator> takeCondition();
    std::optional<Operator> takeComparison();

    // Expressions: parser.cpp

    Expression expression();
    Expression comparison();
    Expression sum();
    Expression product();
    Expression operand();
    Expression nested(qsizetype begin);
    Expression call(const Function &function, qsizetype begin);
    Expression named(qsizetype begin);
    Expression saved(const QString &name, Span span);
    void enter();
    void close(qsizetype begin, const Expression &last);

    // Dice: parse_dice.cpp

    /// Takes the d that starts dice, but not that of a drop.
    bool takeDie();
    Expression dice(qsizetype begin, qint64 count, std::optional<Expression> rolledCount = {});
    void readSides(Pool &pool);
    void readFaces(Pool &pool);
    bool modifier(Expression &dice, Span &explosion);
    template <typename T>
    void setOnce(std::optional<T> &slot, T value, qsizetype begin);
    std::optional<Pool::Selection> takeSelection(qsizetype begin);
    std::optional<Condition> takeSuccess();
    void check(const Expression &dice, Span explosion);

    // Mistakes: parse_mistakes.cpp

    /// A `mend` replaces the span. It is given only where it cannot change what was asked.
    void object(Span span, const QString &message, const std::optional<QString> &mend = {});
    void fail(Span span, const QString &message, const std::optional<QString> &mend = {});
    void failAtOperand();
    void failAtOperator();
    void failAtLeftover();
    void failAtSecondDie();
    void failAtCharacter();

    const QString &m_text;
    Names &m_names;
    QStringList m_bound;
    qsizetype m_at = 0;
    qsizetype m_end = 0; ///< of the last thing taken
    int m_depth = 0;
    bool m_wentTooDeep = false;
    bool m_isStuck = false;
    std::optional<Error> m_error;
};

/// What AnyDice, German rule books and tabletop chat write, in this notation.
QString fromOtherNotations(QString text);

} // namespace wj::dice
