#pragma once

#include "core/circle/scripts/language.h"

#include <QVarLengthArray>

namespace wj::circle::dg {

/// A line that is not empty. Statements name each other by index, with -1 for none.
struct Statement
{
    enum Type { If, ElseIf, Else, End, While, Switch, Case, Default, Break, Done, Halt, Call, Comment };

    Type type = Comment; ///< also for a line of spaces
    View line;           ///< without its indent
    View rest;           ///< after the keyword, trimmed
    int opener = -1;     ///< the `if`, `while` or `switch` that an `else`, a `case` or a closer is part of
    int closer = -1;     ///< of an opener
    int branch = -1;     ///< the `if`, `else`, `while` or `case` that it runs under
};

/// An argument, a mention or a doubt.
struct Argument
{
    View text;
    View slot;                 ///< as the table names it
    Sort sort = Sort::Unknown; ///< of a number here
};

/// A command. One that `at` or `force` runs is a call of its own, on the same line.
struct Call
{
    int statement = 0;
    View head;
    View rest;                       ///< what follows the last argument, with any spaces
    const Word *word = nullptr;      ///< null for a player's command, and for what is unknown or computed
    Sort writtenFor = Sort::Unknown; ///< by its first letter, or else the owner
    bool isTyped = false;            ///< it is handled as if a player had typed it
    QVarLengthArray<Argument, 2> arguments;

    bool is(View name) const { return word && word->name == name; }
    View operator[](qsizetype place) const { return arguments.value(place).text; }
};

struct FieldUse
{
    View name, argument;
    Sort of = Sort::Unknown;
    const Word *word = nullptr;
};

/// From one percent sign to the next, or to the end of its line or operand.
struct Variable
{
    int statement = 0;
    int scope = 0; ///< shared by those that the server fills in at one go. Zero inside another's brackets.
    View text, name;
    Sort sort = Sort::Unknown; ///< after all its fields
    QVarLengthArray<FieldUse, 1> fields;
};

/// An operator with its two sides, or an operand, which has no sign.
struct Term
{
    int statement = 0;
    View text, sign; ///< trimmed, and without any brackets round it
    int left = -1, right = -1;
    bool isBracketed = false;
};

/// Where the parts of one script lie, each list in order. It is made of views, which hold as the bytes do.
struct Script
{
    Sort owner = Sort::Unknown;
    std::vector<Statement> statements;
    std::vector<Call> calls;
    std::vector<Variable> variables;
    std::vector<Term> terms;
    std::vector<Argument> mentions, doubts;

    /// Unknown unless this text is one whole variable.
    Sort sortAt(View text) const;
    /// Whether the first statement has always run by the time that the second does.
    bool alwaysPrecedes(int first, int second) const;
    /// Whether any statement that does something can run after this one.
    bool goesOnAfter(int statement) const;
};

/// Reads as the server does, and never fails. `owner` is the number that a trigger has for it.
Script readScript(View text, int owner);

/// Those that it starts with.
View digitsOf(View text);
inline bool isNumber(View text)
{
    return !text.isEmpty() && digitsOf(text) == text;
}
constexpr bool isLetter(char byte)
{
    return ((byte | ' ') >= 'a' && (byte | ' ') <= 'z') || quint8(byte) > 127;
}

} // namespace wj::circle::dg
