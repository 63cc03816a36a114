#include "core/wolfmud/rules/zone_rules.h"

namespace wj::wolfmud {
namespace {

class ActionCheck
{
public:
    explicit ActionCheck(ZoneFindings &findings) : m_findings(findings), m_zone(findings.zone()) {}

    void run(int actor)
    {
        const QList<ScriptedCommand> &script = m_findings.fates()[actor].script;
        // A long script that makes one mistake throughout gets one problem for it.
        QSet<QString> reported;
        for (const ScriptedCommand &command : script) {
            if (!reported.contains(command.verb)
                && (checkPlace(actor, command) || checkWords(actor, command)))
                reported.insert(command.verb);
        }
        if (!script.isEmpty() && std::ranges::all_of(script, [](const ScriptedCommand &command) {
                return command.is({u"$ACTION"});
            }))
            report(actor, script.first(),
                   Tr::tr("$ACTION picks another action, and there is no other to pick."),
                   Tr::tr("To show text, start with $ACT."));
    }

private:
    /// At the prototype, if that is where the command is written.
    void report(int actor, const ScriptedCommand &command, const QString &cause, const QString &remedy)
    {
        const int source = m_findings.sourceOf(actor, u"OnAction", command.text);
        reportAt(source, command, cause, remedy);
    }

    void reportAt(int record, const ScriptedCommand &command, const QString &cause, const QString &remedy)
    {
        const std::optional<ByteRange> entry = m_findings.find(record, u"OnAction", command.text);
        Problem &problem = m_findings.addCrash({u"fatal-action", Crash::InPlay, cause, remedy}, record,
                                               u"OnAction", values::words(command.text).first());
        problem.range = entry.value_or(problem.range);
    }

    bool checkPlace(int actor, const ScriptedCommand &command)
    {
        const bool heals = command.is({u"$HEALTH"}) && m_zone.setting(actor, u"Health", u"RESTORE")
                           && m_zone.missingForMobile(actor).contains(u"AFTER");
        if (!m_zone[actor].isLocation() || !(command.needsAPlace() || heals))
            return false;
        reportAt(actor, command,
                 Tr::tr("This location does %1, which needs a room to stand in.").arg(command.verb),
                 Tr::tr("Move the action to a narrative in the room."));
        return true;
    }

    bool checkWords(int actor, const ScriptedCommand &command)
    {
        if (command.is({u"PUT", u"TAKE"}) && !command.words.isEmpty()) {
            report(actor, command,
                   Tr::tr("This action does %1, which works only for players.").arg(command.verb),
                   Tr::tr("Use GET and DROP, or tell of it with $ACT."));
            return true;
        }
        if (command.isTelling() && saysNothing(actor, command)) {
            report(
                actor, command,
                Tr::tr("“%1” names a listener who may be there, and has nothing to say.").arg(command.text),
                Tr::tr("Add the words, without a colon."));
            return true;
        }
        return false;
    }

    bool saysNothing(int actor, const ScriptedCommand &command)
    {
        if (command.words.size() < 2)
            return false;
        const Fate &speaker = m_findings.fates()[actor];
        if (command.words.last() == u"PLAYER" && !speaker.isOnFloor && !speaker.isTaken)
            return false; // it stays inside its holder, where no player comes
        // Whatever follows ANY may be a player's name, or a thing from another zone.
        if (command.startsWithChoice() && command.onlyNames({{command.words.last()}}))
            return true;
        // A corpse answers to the aliases of the dead.
        const QString &noun =
            command.words[command.words.size() - (command.words.last() == u"CORPSE" ? 2 : 1)];
        return std::ranges::any_of(thingsCalled(noun), [&](int listener) {
            const Fate &fate = m_findings.fates()[listener];
            Naming naming = fate.naming;
            if (fate.canDie)
                naming.nouns.append(u"CORPSE"_s);
            return command.onlyNames(naming) && canMeet(actor, listener);
        });
    }

    bool canMeet(int actor, int listener)
    {
        const Fates &fates = m_findings.fates();
        const auto moves = [&](int record) { return fates[record].isTaken || fates[record].walks; };
        const QList<int> holders = m_findings.loaded().holdersOf(listener);
        if (actor == listener)
            return fates[actor].canDie || fates[actor].isCopied || (holders.size() > 1 && moves(actor));
        // A door is in the rooms on both its sides.
        return moves(actor) || moves(listener) || m_zone.has(listener, u"Door")
               || std::ranges::any_of(holders, [&](int holder) {
                      return m_zone[actor].holders.contains(holder) || fates[holder].drops(fates[listener]);
                  });
    }

    QList<int> thingsCalled(const QString &noun)
    {
        if (!std::exchange(m_hasIndex, true)) {
            for (const int record : m_findings.loaded().placed()) {
                for (const QString &alias : m_findings.fates()[record].naming.nouns)
                    m_byNoun[alias].append(record);
            }
        }
        return m_byNoun.value(noun);
    }

    ZoneFindings &m_findings;
    const Zone &m_zone;
    QHash<QString, QList<int>> m_byNoun;
    bool m_hasIndex = false;
};

} // namespace

void checkActions(ZoneFindings &findings)
{
    ActionCheck check(findings);
    for (const int record : findings.placedWith({u"OnAction"}))
        check.run(record);
}

} // namespace wj::wolfmud
