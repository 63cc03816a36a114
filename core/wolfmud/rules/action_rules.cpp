#include "core/wolfmud/rules/zone_rules.h"

namespace wj::wolfmud {
namespace {

/// The word that a telling would name its listener by, if it had nothing else to say.
const QString &lastNounOf(const ScriptedCommand &command)
{
    return command.words[command.words.size() - (command.words.last() == u"CORPSE" ? 2 : 1)];
}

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

    /// At the prototype, if that is where the command is written.
    void report(int actor, const ScriptedCommand &command, const QString &cause, const QString &remedy)
    {
        const int source = m_findings.sourceOf(actor, u"OnAction", command.text);
        reportAt(source, command, cause, remedy);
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
        return std::ranges::any_of(m_findings.thingsByNoun().value(lastNounOf(command)), [&](int listener) {
            return command.onlyNames(m_findings.fates()[listener].namingAliveOrDead())
                   && canMeet(actor, listener);
        });
    }

private:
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

    bool canMeet(int actor, int listener)
    {
        const Fates &fates = m_findings.fates();
        const QList<int> holders = m_findings.loaded().holdersOf(listener);
        if (actor == listener)
            return fates[actor].canDie || fates[actor].isCopied
                   || (holders.size() > 1 && fates[actor].moves());
        // A door is in the rooms on both its sides.
        return fates[actor].moves() || fates[listener].moves() || m_zone.has(listener, u"Door")
               || std::ranges::any_of(holders, [&](int holder) {
                      return m_zone[actor].holders.contains(holder) || fates[holder].drops(fates[listener]);
                  });
    }

    ZoneFindings &m_findings;
    const Zone &m_zone;
};

} // namespace

void checkActions(ZoneFindings &findings)
{
    ActionCheck check(findings);
    for (const int record : findings.placedWith({u"OnAction"}))
        check.run(record);
}

QList<ZoneOutline::Telling> tellingsAbroad(ZoneFindings &findings)
{
    QList<ZoneOutline::Telling> tellings;
    for (const int actor : findings.placedWith({u"OnAction"})) {
        const Fate &fate = findings.fates()[actor];
        for (const ScriptedCommand &command : fate.script) {
            if (command.isTelling() && command.words.size() > 1 && (fate.isOnFloor || fate.isTaken)
                && !ActionCheck(findings).saysNothing(actor, command))
                tellings.append({actor, command, fate.walks, fate.isTaken});
        }
    }
    return tellings;
}

void checkListenersAbroad(const OutlinedZone &zone, const QList<OutlinedZone> &all,
                          const std::function<bool(const OutlinedZone &)> &isJoined)
{
    for (const ZoneOutline::Telling &telling : zone.outline->tellings) {
        const auto listensIn = [&](const OutlinedZone &other) {
            const auto listens = [&](int listener) {
                const Fate &fate = other.findings->fates()[listener];
                // A door is in the rooms on both its sides, and players bring things from any start to any
                // other.
                const bool meetByExits =
                    telling.walks || fate.walks || other.findings->zone().has(listener, u"Door");
                return telling.command.onlyNames(fate.namingAliveOrDead()) && (fate.isOnFloor || fate.isTaken)
                       && (telling.isTaken || fate.isTaken || (meetByExits && isJoined(other)));
            };
            return other.outline != zone.outline && other.outline->isEnabled
                   && std::ranges::any_of(other.outline->thingsByNoun.value(lastNounOf(telling.command)),
                                          listens);
        };
        if (const auto other = std::ranges::find_if(all, listensIn); other != all.end())
            ActionCheck(*zone.findings)
                .report(telling.actor, telling.command,
                        Tr::tr("“%1” names a listener of %2 whom it may meet, and has nothing to say.")
                            .arg(telling.command.text, other->findings->document().fileName()),
                        Tr::tr("Add the words, without a colon."));
    }
}

} // namespace wj::wolfmud
