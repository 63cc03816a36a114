#pragma once

#include <QString>

#include <expected>
#include <optional>
#include <vector>

namespace wj::dice {

/// What is refused at once. resources/manual/designers.md states the same figures.
constexpr qsizetype maxLength = 500;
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
    QString suggestion; ///< the whole text mended, where the intent is clear
};

template <typename T>
using Outcome = std::expected<T, Error>;

enum class Operator { Add, Subtract, Multiply, Divide, Less, AtMost, Equal, AtLeast, Greater };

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

    qint64 count = 1;
    qint64 sides = 6;
    bool isFudge = false;
    std::optional<Condition> reroll;
    bool rerollsOnce = false;
    std::optional<Condition> explode;
    bool compounds = false; ///< `!!`: extra rolls are part of the same die
    std::optional<qint64> lowest;
    std::optional<qint64> highest;
    std::optional<Selection> selection;
    std::optional<Condition> success;

    qint64 firstFace() const { return isFudge ? -1 : 1; }
    qint64 lastFace() const { return isFudge ? 1 : sides; }
    qint64 facesWhere(Condition condition) const;
    qint64 keptCount() const;
    bool keepsHighest() const { return !selection || selection->keeps == selection->highest; }
    qint64 clamped(qint64 value) const;
    bool operator==(const Pool &) const = default;
};

struct Expression
{
    enum Kind { Number, Dice, Negate, Binary };

    Kind kind = Number;
    Span span;
    qint64 number = 0;
    Pool pool;
    Operator op = Operator::Add;
    std::vector<Expression> operands;
    bool isParenthesised = false;

    /// Compares meaning, not where or how it was typed.
    bool operator==(const Expression &other) const;
};

Outcome<Expression> parse(const QString &text);

/// Parsing this gives the same expression back.
QString canonicalText(const Expression &expression);
/// How the expression was read, as a sentence.
QString inWords(const Expression &expression);

/// Something legal that is easily misread.
struct Note
{
    QString message;
    QString suggestion; ///< another expression that may have been meant
};
std::vector<Note> notesOn(const Expression &expression);

/// The longest dice expression in running text that covers `position` and holds a die.
std::optional<QString> diceTextAt(const QString &text, qsizetype position);

} // namespace wj::dice
