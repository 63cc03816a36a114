#include "core/wolfmud/zone/scripts.h"

#include "core/wolfmud/zone/aliases.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

QStringList upperWords(const QString &text)
{
    return mapped(values::words(text), values::keyword);
}

/// These do nothing unless a word follows.
bool takesAnObject(const ScriptedCommand &command)
{
    return command.isTelling()
           || command.is({u"$ACT",  u"SAY",    u"\"",   u"SHOUT",  u"EXAMINE", u"EXAM",  u"READ", u"GET",
                          u"DROP",  u"PUT",    u"TAKE", u"JUNK",   u"OPEN",    u"CLOSE", u"HOLD", u"WEAR",
                          u"WIELD", u"REMOVE", u"HIT",  u"ATTACK", u"KILL",    u"#EVAL"});
}

bool alwaysNeedsAPlace(const ScriptedCommand &command)
{
    return directionFrom(command.verb)
           || command.is({u"LOOK", u"L", u"INV", u"INVENTORY", u"SNEEZE", u"QUIT", u"$QUIT", u"$POOF",
                          u"$RESET", u"$CLEANUP"});
}

} // namespace

Naming Naming::of(const Zone &zone, int record)
{
    Naming naming;
    for (const QString &alias :
         values::keywordList(zone.value(record, u"Aliases") + u' ' + zone.value(record, u"Alias"))) {
        const QStringList parts = alias.split(u':');
        const QString first = parts.first().sliced(alias.startsWith(u'+') ? 1 : 0);
        if (parts.size() == 2) {
            naming.adjectives.append(first);
            naming.nouns.append(parts.last());
        } else if (parts.size() == 1) {
            (alias.startsWith(u'+') ? naming.adjectives : naming.nouns).append(first);
        }
    }
    return naming;
}

bool Naming::canBeTyped() const
{
    return std::ranges::any_of(nouns,
                               [](const QString &noun) { return !noun.isEmpty() && !isDroppedWord(noun); });
}

ScriptedCommand::ScriptedCommand(const QString &entry) : text(entry), words(upperWords(entry))
{
    words.removeIf(isDroppedWord);
    if (!words.isEmpty())
        verb = words.takeFirst();
}

bool ScriptedCommand::isKnown() const
{
    return takesAnObject(*this) || alwaysNeedsAPlace(*this)
           || is({u"SAVE", u"COMMANDS", u"VERSION", u"/WHO", u"/WHOAMI", u"/HISTORY", u"/!", u"$ACTION",
                  u"$TRIGGER", u"$HEALTH", u"$COMBAT"});
}

bool ScriptedCommand::mentions(const Naming &thing) const
{
    return std::ranges::any_of(words, [&](const QString &word) { return thing.nouns.contains(word); });
}

bool ScriptedCommand::needsAPlace() const
{
    return alwaysNeedsAPlace(*this) || (takesAnObject(*this) && !words.isEmpty());
}

bool ScriptedCommand::startsWithChoice() const
{
    static const QRegularExpression choice(uR"(^(?:ANY|ALL|LAST|[1-9]\d*(?:ST|ND|RD|TH)?)$)"_s);
    return !words.isEmpty() && choice.match(words.first()).hasMatch();
}

bool ScriptedCommand::onlyNames(const Naming &listener) const
{
    // With one word the game asks what to say. A dropped word at the end is kept as the thing said.
    if (words.size() < 2 || !listener.nouns.contains(upperWords(text).last()))
        return false;
    auto word = words.begin() + (startsWithChoice() ? 1 : 0);
    for (QStringList unused : {listener.adjectives, listener.nouns}) {
        while (word != words.end() && unused.removeOne(*word))
            ++word;
    }
    return word == words.end();
}

QList<ScriptedCommand> scriptOf(const Zone &zone, int record)
{
    QList<ScriptedCommand> script;
    for (const QString &entry : values::stringList(zone.value(record, u"OnAction")))
        script.emplace_back(entry);
    return script;
}

} // namespace wj::wolfmud
