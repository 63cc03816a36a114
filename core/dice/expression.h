#pragma once

#include <QMap>
#include <QStringList>

#include <array>
#include <expected>
#include <optional>
#include <vector>

namespace wj::dice {

/// What is refused at once. resources/manual/designers.md states the same figures.
constexpr qsizetype maxLength = 500;
constexpr qsizetype maxSavedLength = 2'000; ///< of all the saved expressions that one uses, at each use
constexpr int maxNesting = 32;
constexpr qint64 maxDice = 10'000; ///< in one term
constexpr qint64 maxOutcomes = 1'000'000;
constexpr qint64 maxValue = 1'000'000'000'000'000;
constexpr int maxExtraRolls = 9;

/// A place in the text, in UTF-16 units.
struct Span
{
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Error
{
    Span span;
    QString message;    ///< the cause, and how to mend it
    QString suggestion; ///< the whole text mended, only where that cannot change the question
};

template <typename T>
using Outcome = std::expected<T, Error>;

enum class Operator { Add, Subtract, Multiply, Divide, Less, AtMost, Equal, AtLeast, Greater, Unequal };

bool isComparison(Operator op);
/// Comparisons give 1 or 0. Division goes toward zero.
qint64 applyOperator(Operator op, qint64 left, qint64 right);

struct Condition
{
    Operator op = Operator::Equal;
    qint64 target = 0;

    bool holds(qint64 value) const { return applyOperator(op, value, target) != 0; }
    bool operator==(const Condition &) const = default;
};

/// Like dice rolled together. Modifiers apply in the order of the members, however they were typed.
struct Pool
{
    struct Selection
    {
        bool keeps = true;
        bool highest = true;
        qint64 count = 1;

        bool operator==(const Selection &) const = default;
    };

    /// How many dice are left out at each end.
    struct Dropped
    {
        qint64 lowest = 0;
        qint64 highest = 0;
    };

    qint64 count = 1;
    qint64 sides = 6;
    bool isFudge = false;
    std::vector<qint64> listed; ///< in ascending order; empty unless the faces were listed
    std::optional<Condition> reroll;
    bool rerollsOnce = false;
    std::optional<Condition> explode;
    bool compounds = false; ///< `!!`: extra rolls are part of the same die
    std::optional<qint64> lowest;
    std::optional<qint64> highest;
    std::vector<Selection> selections; ///< applied in turn
    std::optional<Condition> success;
    std::optional<Condition> failure;

    qint64 faceCount() const { return isFudge ? 3 : sides; }
    qint64 face(qint64 index) const { return listed.empty() ? index + (isFudge ? -1 : 1) : listed[index]; }
    qint64 firstFace() const { return face(0); }
    qint64 lastFace() const { return face(faceCount() - 1); }
    qint64 facesWhere(Condition condition) const;
    bool hasModifiers() const { return *this != Pool{count, sides, isFudge, listed}; }
    /// Whether each extra roll is one more die to count.
    bool explodesApart() const { return explode && !compounds && success; }
    /// Nothing if a keep or drop asks for more dice than are left.
    std::optional<Dropped> dropped() const;
    qint64 keptCount() const;
    qint64 clamped(qint64 value) const;
    /// What a kept die adds to the result.
    qint64 score(qint64 value) const;
    bool operator==(const Pool &) const = default;
};

struct Expression
{
    enum Kind {
        Number,
        Dice, ///< an operand, if there is one, is rolled for the pool's count
        Negate,
        Binary,
        Max,
        Min,
        Abs,
        If,
        Alike,    ///< its operand is Dice
        Let,      ///< rolls the first operand once, as `name` in the second
        Bound,    ///< a name given by Let
        Variable, ///< a name for `number`
        Saved,    ///< a name for its operand
    };

    Kind kind = Number;
    Span span;
    qint64 number = 0;
    Pool pool;
    Operator op = Operator::Add;
    std::vector<Expression> operands;
    QString name; ///< in lower case, without its @

    // How it was typed, for notes.
    bool isParenthesised = false;
    Span beforeCount;   ///< the dice without their comparison, if that comes last
    Span bangAndEquals; ///< a `!=`

    /// Compares meaning, not where or how it was typed.
    bool operator==(const Expression &other) const;
};

struct Function
{
    QStringView name;
    Expression::Kind kind;
    int fewestArguments;
    int mostArguments;
    QStringView example;
};
constexpr std::array<Function, 5> functions{{{u"abs", Expression::Abs, 1, 1, u"abs(d6-d6)"},
                                             {u"alike", Expression::Alike, 1, 1, u"alike(5d6)"},
                                             {u"if", Expression::If, 3, 3, u"if(d20>=11,d8,0)"},
                                             {u"max", Expression::Max, 2, maxLength, u"max(d8,d6)"},
                                             {u"min", Expression::Min, 2, maxLength, u"min(d8,d6)"}}};

/// What names stand for, unless `let` binds them. The keys are as nameFor() gives them.
struct Scope
{
    QMap<QString, qint64> variables;
    QMap<QString, QString> saved; ///< a variable hides one of the same name
    bool operator==(const Scope &) const = default;
};
/// How a title is written after an @: “Fire ball” is `@fire_ball`.
QString nameFor(const QString &title);

/// A variable stands wherever a number can, so the result holds only for these values.
Outcome<Expression> parse(const QString &text, const Scope &scope = {});
/// The names that are variables, or need to be, in order of first use. The text may be unfinished.
QStringList variablesIn(const QString &text, const Scope &scope);

/// Parsing this in the same scope gives the same expression back.
QString canonicalText(const Expression &expression);
/// The same, with parentheses round whatever binds tighter than its neighbour.
QString groupedText(const Expression &expression);
/// What to call an expression: its canonical text or, so that variables keep their names, what was typed.
QString labelFor(const QString &text, const Scope &scope);
/// How tightly its outermost operator binds.
enum class Precedence { Let, Comparison, Sum, Product, Operand };
Precedence precedenceOf(const Expression &expression);
/// How the expression was read, as a sentence.
QString inWords(const Expression &expression);

/// Something legal that is easily misread.
struct Note
{
    QString message;
    QString suggestion; ///< another expression that may have been meant, which the message explains
};
/// None for text that does not parse.
std::vector<Note> notesOn(const QString &text, const Scope &scope = {});

/// The longest dice expression in running text that covers `position` and holds a die.
std::optional<QString> diceTextAt(const QString &text, qsizetype position);

} // namespace wj::dice
