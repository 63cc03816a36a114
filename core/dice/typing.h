#pragma once

#include "core/dice/expression.h"

/// Help for a box that dice are typed into. The text may be unfinished.
namespace wj::dice {

struct Token
{
    enum Kind { Dice, Word, Name };
    Kind kind = Dice;
    Span span;
};
/// The parts that are worth a colour, in order.
QList<Token> tokensIn(const QString &text);

struct Completions
{
    Span replaced;
    QStringList texts;
};
/// The functions and names that the word before the cursor could become.
Completions completionsAt(const QString &text, qsizetype cursor, const Scope &scope);

} // namespace wj::dice
