#include "core/wolfmud/zone/fates.h"

#include <algorithm>

namespace wj::wolfmud {

Schedule Schedule::of(const Zone &zone, int record, QStringView field)
{
    if (!zone.has(record, field))
        return {};
    const QList<values::Pair> pairs = values::pairList(zone.value(record, field));
    const auto length = [&](QStringView key) {
        return values::lookUp(pairs, key).and_then(values::duration);
    };
    const auto isOn = [&](QStringView key) {
        return values::lookUp(pairs, key).and_then(values::boolean).value_or(false);
    };
    constexpr std::chrono::seconds none{};
    Schedule schedule{.exists = true,
                      .after = length(u"AFTER").value_or(none),
                      .jitter = length(u"JITTER").value_or(none),
                      .dueIn = length(u"DUE_IN").value_or(length(u"DUE-IN").value_or(none)),
                      .spawns = isOn(u"SPAWN"),
                      .waits = isOn(u"WAIT")};
    if (schedule.after + schedule.jitter + schedule.dueIn == none)
        schedule.after = std::chrono::seconds(1);
    return schedule;
}

Naming Fate::namingAliveOrDead() const
{
    return {canDie ? naming.nouns + QStringList{u"CORPSE"_s} : naming.nouns, naming.adjectives};
}

bool Fate::does(std::initializer_list<QStringView> verbs) const
{
    return std::ranges::any_of(script, [&](const ScriptedCommand &command) { return command.is(verbs); });
}

// Neither asks for a REMOVE first: an owner runs out of body parts over its lives, and then only carries.
bool Fate::drops(const Fate &held) const
{
    return !held.vetoes.contains(u"DROP") && std::ranges::any_of(script, [&](const ScriptedCommand &command) {
        return command.is({u"DROP"}) && command.mentions(held.naming);
    });
}

bool Fate::junks(const Fate &held) const
{
    return std::ranges::any_of(script, [&](const ScriptedCommand &command) {
        return command.is({u"QUIT", u"$QUIT"})
               || (command.is({u"JUNK"}) && command.mentions(held.naming) && !held.vetoes.contains(u"JUNK"));
    });
}

Fates::Fates(const Zone &zone, const LoadedZone &loaded)
    : m_zone(zone), m_loaded(loaded), m_indexes(zone.size()), m_fates(1)
{
    for (const int record : loaded.placed()) {
        const bool isPlainRoom = zone[record].holders.isEmpty() && !zone.has(record, u"Action")
                                 && !zone.has(record, u"Vetoes") && !zone.has(record, u"Veto");
        if (isPlainRoom)
            continue;
        m_indexes[record] = int(m_fates.size());
        read(record, m_fates.emplace_back());
    }
}

bool Fates::isMobile(int record) const
{
    return m_zone.has(record, u"Health") && m_zone.missingForMobile(record).isEmpty();
}

bool Fates::mayBeFought(const QString &noun) const
{
    if (!m_namesAMobile) {
        m_namesAMobile.emplace();
        for (const int record : m_loaded.placed()) {
            const bool isAlive = isMobile(record);
            for (const QString &alias : Naming::of(m_zone, record).nouns)
                (*m_namesAMobile)[alias] |= isAlive;
        }
    }
    return noun == u"PLAYER" || m_namesAMobile->value(noun, true);
}

bool Fates::canTakeOut(int holder, int held) const
{
    const Fate &outer = (*this)[holder];
    const Fate &inner = (*this)[held];
    return (outer.isOnFloor || outer.isTaken) && outer.naming.canBeTyped() && inner.naming.canBeTyped()
           && m_zone.isContainer(holder) && !isMobile(holder) && !outer.vetoes.contains(u"TAKEOUT")
           && !inner.vetoes.contains(u"TAKE") && !m_zone.has(held, u"Narrative");
}

bool Fates::appearsIn(int holder, const Schedule &reset, int record) const
{
    const Fate &outer = (*this)[holder];
    return m_loaded.startsInPlay(holder, record) || reset.dueIn.count() != 0
           || (reset.exists && (outer.isJunked || outer.isCopied));
}

const QSet<QString> &Fates::attackedIn(int holder) const
{
    if (m_attacked.contains(holder))
        return m_attacked[holder];
    QSet<QString> &words = m_attacked[holder];
    for (const Placement &held : m_zone[holder].contents) {
        if (!m_loaded.isKept(held.record) || !Schedule::of(m_zone, held.record, u"Action").repeats()
            || !appearsIn(holder, Schedule::of(m_zone, held.record, u"Reset"), held.record))
            continue;
        for (const ScriptedCommand &command : scriptOf(m_zone, held.record)) {
            if (command.isAttacking())
                words.unite({command.words.begin(), command.words.end()});
        }
    }
    return words;
}

void Fates::followHolder(int holder, int record, Fate &fate) const
{
    const Fate &outer = (*this)[holder];
    fate.isInJunkedHolder |= outer.isJunked || outer.junks(fate) || (outer.isCopied && !fate.reset.spawns);
    fate.isInCopiedHolder |= outer.isCopied;
    if (!appearsIn(holder, fate.reset, record))
        return;
    const bool isDropped = outer.drops(fate);
    fate.isOnFloor |= m_zone[holder].isLocation() || isDropped;
    fate.isTaken |= canTakeOut(holder, record);
    fate.isJunked |= isDropped && m_zone.has(record, u"Cleanup");
}

void Fates::read(int record, Fate &fate) const
{
    fate.naming = Naming::of(m_zone, record);
    fate.reset = Schedule::of(m_zone, record, u"Reset");
    for (const QStringView field : {QStringView(u"Vetoes"), QStringView(u"Veto")}) {
        for (const auto &[command, text] : values::keyedStringList(m_zone.value(record, field))) {
            if (!text.isEmpty())
                fate.vetoes.append(command);
        }
    }
    const QList<int> holders = m_loaded.holdersOf(record);
    for (const int holder : holders)
        followHolder(holder, record, fate);

    const bool isNamed = fate.naming.canBeTyped();
    const bool isAlive = isMobile(record);
    fate.isTaken |= fate.isOnFloor && isNamed && !fate.vetoes.contains(u"GET")
                    && !m_zone.has(record, u"Narrative")
                    && (!isAlive || !m_zone.value(record, u"Holdable").trimmed().isEmpty());
    fate.isCopied = fate.reset.spawns && (fate.isTaken || fate.isInCopiedHolder);
    // Inside a thing, it is that thing's veto that counts, and not the room's.
    const auto isAttackedInside = [&](int holder) {
        return !m_zone[holder].isLocation() && !(*this)[holder].vetoes.contains(u"COMBAT")
               && appearsIn(holder, fate.reset, record)
               && std::ranges::any_of(fate.naming.nouns,
                                      [&](const QString &noun) { return attackedIn(holder).contains(noun); });
    };
    const bool canBeAttacked =
        isAlive && isNamed && !fate.vetoes.contains(u"COMBAT")
        && (fate.isOnFloor || fate.isTaken || std::ranges::any_of(holders, isAttackedInside));

    // Being dropped, or the end of a fight, starts an Action that loading does not.
    const Schedule action = Schedule::of(m_zone, record, u"Action");
    if ((action.after + action.jitter).count() > 0 || (action.exists && (fate.isTaken || canBeAttacked)))
        fate.script = scriptOf(m_zone, record);
    fate.walks = (fate.isOnFloor || fate.isTaken)
                 && std::ranges::any_of(fate.script, [](const ScriptedCommand &command) {
                        return directionFrom(command.verb).has_value();
                    });

    // Anything can start a fight, and without Health it falls at the first blow.
    const bool attacks = std::ranges::any_of(fate.script, [this](const ScriptedCommand &command) {
        return command.isAttacking() && std::ranges::any_of(command.words, [this](const QString &word) {
                   return mayBeFought(word);
               });
    });
    const bool staysInPeace = !fate.walks && !fate.isTaken && std::ranges::all_of(holders, [&](int holder) {
        return (m_zone[holder].isLocation() || !fate.isOnFloor) && (*this)[holder].vetoes.contains(u"COMBAT");
    });
    fate.canDie = (canBeAttacked || attacks) && !staysInPeace;
    // A player who quits junks what is unique, whatever it vetoes.
    fate.isJunked |= fate.canDie || fate.isInJunkedHolder || (fate.isTaken && !fate.reset.spawns)
                     || (!holders.isEmpty() && fate.does({u"$CLEANUP"}));
}

} // namespace wj::wolfmud
