#pragma once

#include "core/wolfmud/zone/zone.h"

/// How the server reads OnAction, and the aliases that its commands name things by.
namespace wj::wolfmud {

/// The words that name a thing, upper-case.
struct Naming
{
    QStringList nouns;
    QStringList adjectives;

    static Naming of(const Zone &zone, int record);
    /// Whether a player has any word for it.
    bool canBeTyped() const;
};

/// One entry of OnAction.
struct ScriptedCommand
{
    QString text;
    QString verb;      ///< upper-case, as are the words
    QStringList words; ///< after the verb, without those that the game drops, such as THE

    explicit ScriptedCommand(const QString &entry);

    bool is(std::initializer_list<QStringView> verbs) const { return std::ranges::contains(verbs, verb); }
    /// Whether the server has such a command.
    bool isKnown() const;
    bool isTelling() const { return is({u"TELL", u"TALK", u"WHISPER"}); }
    bool isAttacking() const { return is({u"HIT", u"ATTACK", u"KILL"}); }
    bool mentions(const Naming &thing) const;
    /// Whether it looks at the place where its actor stands. A room stands nowhere.
    bool needsAPlace() const;
    /// Whether every word, to the very last, goes to naming this listener, so that none is left to say.
    bool onlyNames(const Naming &listener) const;
    /// Whether its first word chooses among several things: ANY, ALL, LAST or a number.
    bool startsWithChoice() const;
};
QList<ScriptedCommand> scriptOf(const Zone &zone, int record);

} // namespace wj::wolfmud
