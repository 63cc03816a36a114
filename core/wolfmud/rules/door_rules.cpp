#include "core/jar/word_edits.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "core/wolfmud/zone/aliases.h"

namespace wj::wolfmud {
namespace {

/// The door itself or the first thing inside it that names equipment. -1 if there is none.
int equippedWithin(const Zone &zone, int door)
{
    QSet<int> seen{door};
    for (QList<int> pending{door}; !pending.isEmpty();) {
        const int record = pending.takeLast();
        for (const QStringView field :
             std::initializer_list<QStringView>{u"Holding", u"Wearing", u"Wielding"}) {
            if (!zone.value(record, field).trimmed().isEmpty())
                return record;
        }
        for (const Placement &placement : zone[record].contents) {
            if (!seen.contains(placement.record))
                pending.append(*seen.insert(placement.record));
        }
    }
    return -1;
}

/// One placed door that names an exit.
class DoorCheck
{
public:
    DoorCheck(ZoneFindings &findings, int door, QString word)
        : m_findings(findings), m_zone(findings.zone()), m_door(door), m_word(std::move(word))
    {
    }

    void run()
    {
        for (const int room : m_findings.loaded().holdersOf(m_door)) {
            if (const std::optional<Exit> exit = workingExit(room)) {
                checkEquipment(room, *exit);
                checkMoving(room, *exit);
                checkOpening();
            }
        }
    }

private:
    /// Reports why there is none. Whether a zone link works is for the rules across zones.
    std::optional<Exit> workingExit(int room)
    {
        const auto report = [&](const QString &cause, const QString &remedy, QStringView word) {
            m_findings.addCrash({u"door-exit", Crash::AtLoad, cause, remedy}, m_door, u"Door", word);
        };
        const QString &ref = m_zone[room].ref;
        const auto direction = directionFrom(m_word);
        if (!direction) {
            report(Tr::tr("“%1” is no direction.").arg(m_word), Tr::tr("Name one of the room’s exits."),
                   m_word);
        } else if (!m_zone[room].isLocation()) {
            report(Tr::tr("This door is inside %1, which is not a room.").arg(ref),
                   Tr::tr("Move it into a room."), {});
        } else if (!m_findings.loaded().holdersOf(room).isEmpty()) {
            report(
                Tr::tr("%1 is also placed like an item, and that copy has no exits for this door.").arg(ref),
                Tr::tr("Take the room out of what holds it."), {});
        } else if (auto exit = m_zone.exitTowards(room, *direction);
                   exit && (exit->isZoneLink || exit->room >= 0)) {
            return exit;
        } else {
            report(Tr::tr("%1 has no working exit %2 for this door.").arg(ref, m_word),
                   Tr::tr("Make that exit, or name another."), m_word);
        }
        return std::nullopt;
    }

    void checkEquipment(int room, const Exit &exit)
    {
        if (const int equipped = exit.room == room ? -1 : equippedWithin(m_zone, m_door); equipped >= 0)
            m_findings.addCrash(
                {u"equipped-door", Crash::AtLoad,
                 Tr::tr("A door is set up once from each side, and the second time %1 loses its equipment.")
                     .arg(m_zone[equipped].ref),
                 Tr::tr("Keep whatever holds, wears or wields things out of doors.")},
                m_door, u"Door");
    }

    Problem &reportMoving(const QString &cause, const QString &remedy, QStringView field)
    {
        return m_findings.addCrash(
            {u"loose-door", Crash::InPlayersCommand,
             cause + u' ' + Tr::tr("It then opens or shuts where its exit is missing."), remedy},
            m_door, field);
    }

    void checkMoving(int room, const Exit &exit)
    {
        const Fate &fate = m_findings.fates()[m_door];
        const bool swings =
            (fate.naming.canBeTyped() || fate.does({u"OPEN", u"CLOSE"}))
            && (!fate.vetoes.contains(startsOpen() ? u"CLOSE" : u"OPEN") || fate.does({u"OPEN", u"CLOSE"}));
        // A saved copy is set up as a door again at the next login.
        if (fate.isTaken && (swings || fate.isCopied)) {
            reportMoving(Tr::tr("Players can pick this door up."), Tr::tr("Make it a Narrative."), u"Door")
                .fix = m_findings.setting(Tr::tr("Add %1").arg(u"Narrative"), {{m_door, u"Narrative"_s, {}}});
        } else if (swings && std::ranges::any_of(fate.script, [&](const ScriptedCommand &command) {
                       const auto direction = directionFrom(command.verb);
                       return direction && m_zone.exitTowards(room, *direction);
                   })) {
            reportMoving(Tr::tr("This door can walk away."),
                         Tr::tr("Take the directions out of its OnAction."), u"OnAction");
        } else if (swings && fate.isJunked
                   && (exit.room < 0 || !m_zone.exitTowards(exit.room, exit.direction))) {
            reportMoving(Tr::tr("This door can be destroyed, and may be put back on its far side."),
                         Tr::tr("Take away its Health, and any action that attacks."), u"Door");
        }
    }

    void checkOpening()
    {
        if (startsOpen() || m_findings.fates()[m_door].naming.canBeTyped())
            return;
        Problem &problem = m_findings.add(
            {u"nameless-door", Severity::Warning}, m_door, u"Door",
            Tr::tr("This door is shut, and players have no word for it, so they cannot open it. "
                   "Give it a noun in Aliases."));
        const QStringList named = aliasesFor(m_zone.name(m_door));
        const QString words = named.isEmpty() ? u"DOOR"_s : named.join(u' ');
        const QString aliases = values::withWord(m_zone.jar()[m_door].value(u"Aliases"), words);
        problem.fix = m_findings.setting(Tr::tr("Add %1").arg(words), {{m_door, u"Aliases"_s, aliases}});
    }

    bool startsOpen() const
    {
        return m_zone.setting(m_door, u"Door", u"OPEN").and_then(values::boolean).value_or(false);
    }

    ZoneFindings &m_findings;
    const Zone &m_zone;
    int m_door;
    QString m_word;
};

} // namespace

void checkDoors(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    for (const int record : findings.placedWith({u"Door"})) {
        if (const QString word = zone.setting(record, u"Door", u"EXIT").value_or(QString()); !word.isEmpty())
            DoorCheck(findings, record, word).run();
    }
}

} // namespace wj::wolfmud
