#include "core/jar/word_edits.h"
#include "core/text/lists.h"
#include "core/wolfmud/edits/form_edits.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "core/wolfmud/zone/combat.h"

#include <ranges>

namespace wj::wolfmud {
namespace {

using Seconds = std::chrono::seconds;
/// Far beyond any duration that the game can count, and safe to add to.
constexpr Seconds never(1LL << 50);

/// What happens when a thing that holds others goes out of play and returns.
///
/// The server puts its equipment back on without looking whether that is there. All the timers start
/// together, and each time the last of its contents returns, a holder's timer starts again.
class ResetCheck
{
public:
    explicit ResetCheck(ZoneFindings &findings) : m_findings(findings), m_zone(findings.zone()) {}

    void run(int owner, const QList<Equipment> &equipment)
    {
        QSet<int> gear;
        bool isFatal = false;
        for (const Equipment &item : equipment) {
            if (!checkCarried(owner, item) || gear.contains(item.record))
                continue;
            gear.insert(item.record);
            isFatal = checkGearLeaving(owner, item) || checkGearLate(owner, item) || isFatal;
        }
        for (const Placement &placement : m_zone[owner].contents) {
            if (m_findings.loaded().isKept(placement.record) && !gear.contains(placement.record))
                isFatal = checkSpawnedContent(owner, placement.record) || isFatal;
        }
        if (!isFatal) {
            checkWaiting(owner);
            checkBodyParts(owner, equipment);
        }
    }

private:
    const Fate &fateOf(int record) { return m_findings.fates()[record]; }

    bool resets(int owner)
    {
        const Fate &fate = fateOf(owner);
        return (fate.reset.exists && (fate.isJunked || (fate.isCopied && fate.isTaken)))
               || fate.does({u"$RESET"});
    }

    /// The least time from going out of play to returning.
    Seconds soonest(int owner)
    {
        const Fate &fate = fateOf(owner);
        // Junked again while it is away, it keeps what is left of its timer, but its contents start afresh.
        if (fate.isInJunkedHolder || fate.does({u"$RESET", u"$CLEANUP"}))
            return {};
        const bool usesDueIn = fate.reset.dueIn.count() > 0
                               && std::ranges::any_of(m_findings.loaded().holdersOf(owner), [&](int holder) {
                                      return m_findings.loaded().startsInPlay(holder, owner);
                                  });
        return std::min(fate.reset.repeats() ? fate.reset.after : never,
                        usesDueIn ? fate.reset.dueIn : never);
    }

    /// The most time from being junked to returning.
    Seconds latest(int record)
    {
        if (m_latest.empty()) {
            m_latest.assign(m_zone.size(), never);
            for (const int placed : m_findings.loaded().placed() | std::views::reverse)
                m_latest[placed] = latestFromContents(placed);
        }
        return m_latest[record];
    }

    Seconds latestFromContents(int record)
    {
        const Schedule &reset = fateOf(record).reset;
        if (!reset.repeats())
            return never;
        const Seconds own = std::max({reset.after + reset.jitter, reset.dueIn, Seconds()});
        Seconds contents{};
        for (const Placement &placement : m_zone[record].contents)
            contents = std::max(contents, m_latest[placement.record]);
        if (reset.waits)
            return std::min(contents + own, never);
        return own + (contents == never ? Seconds() : std::min(contents, own));
    }

    NewValue withKey(int record, const QString &key, const QString &value = {})
    {
        const QString written = m_zone.jar()[record].value(u"Reset");
        return {record, u"Reset"_s, values::withPair(written, key, value, m_findings.arrow())};
    }

    /// Gives each of its contents that would never return a short wait, as the holder's comes on top.
    QList<NewValue> returningContents(int owner)
    {
        QList<NewValue> changes;
        for (const Placement &placement : m_zone[owner].contents) {
            if (!fateOf(placement.record).reset.repeats())
                changes.append(withKey(placement.record, u"AFTER"_s, u"1s"_s));
        }
        return changes;
    }

    Fix waiting(int owner)
    {
        if (!m_waitingFix || m_waitingFix->first != owner)
            m_waitingFix = {owner, m_findings.setting(Tr::tr("Make it wait for its contents"),
                                                      returningContents(owner) << withKey(owner, u"WAIT"_s))};
        return m_waitingFix->second;
    }

    std::optional<Fix> spawning(int record)
    {
        if (!m_zone[record].contents.isEmpty())
            return std::nullopt;
        return m_findings.setting(Tr::tr("Give %1 SPAWN").arg(m_zone[record].ref),
                                  {withKey(record, u"SPAWN"_s)});
    }

    bool checkCarried(int owner, const Equipment &item)
    {
        if (item.record >= 0 && m_findings.loaded().isKept(item.record)
            && m_findings.loaded().startsInPlay(owner, item.record))
            return true;
        m_findings.addCrash({u"not-carried", Crash::AtLoad, Tr::tr("It does not carry %1.").arg(item.ref),
                             Tr::tr("Put %1 in its Inventory, in play.").arg(item.ref)},
                            owner, item.field, item.ref);
        return false;
    }

    bool checkGearLeaving(int owner, const Equipment &item)
    {
        if (!resets(owner))
            return false;
        const Fate &fate = fateOf(owner);
        const Fate &gear = fateOf(item.record);
        const auto report = [&](const QString &cause, const QString &remedy) -> Problem & {
            return m_findings.addCrash({u"gear-leaves", Crash::InPlay, cause.arg(item.ref), remedy}, owner,
                                       item.field, item.ref);
        };
        if (fate.isCopied && !gear.reset.spawns) {
            report(Tr::tr("A SPAWN copy of this takes the only %1, and the original returns without it."),
                   Tr::tr("Give its equipment SPAWN too."))
                .fix = spawning(item.record);
        } else if (fate.isCopied && fate.isInCopiedHolder) {
            report(Tr::tr("This is copied along with its holder, and that copy cannot find its own %1 when "
                          "it resets."),
                   Tr::tr("Take SPAWN off the holder, or move this out of it."));
        } else if (fate.drops(gear)) {
            report(Tr::tr("Its actions can drop %1, and it may then return without it, even with WAIT."),
                   Tr::tr("Take the DROP out of its OnAction."));
        } else if (!gear.reset.spawns && m_findings.fates().canTakeOut(owner, item.record)) {
            report(Tr::tr("With no Body this is a container, so players can take %1 out, and it may then "
                          "return without it."),
                   Tr::tr("Add a Body."));
        } else {
            return false;
        }
        return true;
    }

    /// Whether `held` can be out of play while its holder is not.
    bool goesAlone(int holder, int held)
    {
        return fateOf(held).isTaken || fateOf(held).does({u"$CLEANUP"}) || fateOf(holder).junks(fateOf(held))
               || m_findings.loaded().startsOutOfPlay(holder, held);
    }

    bool checkGearLate(int owner, const Equipment &item)
    {
        const Fate &fate = fateOf(owner);
        const Schedule &gear = fateOf(item.record).reset;
        if (!resets(owner) || fate.reset.waits || !(fate.isJunked || goesAlone(owner, item.record)))
            return false;
        // An owner that returns only once needs its gear only once.
        const bool isOnce = !fate.reset.repeats() && !gear.repeats() && gear.dueIn.count() > 0;
        const Seconds back = isOnce ? gear.dueIn : latest(item.record);
        if (back < soonest(owner) || soonest(owner) == never)
            return false;
        const Crash crash = back == never
                                ? Crash{u"gear-late", Crash::InPlay,
                                        Tr::tr("This returns after it is gone, but %1 does not, so it "
                                               "returns without its equipment.")
                                            .arg(item.ref),
                                        Tr::tr("Give %1 a Reset, and add WAIT to this one’s.").arg(item.ref)}
                                : Crash{u"gear-late", Crash::InPlay,
                                        Tr::tr("This can return before its equipment %1 does.").arg(item.ref),
                                        Tr::tr("Add WAIT to its Reset.")};
        m_findings.addCrash(crash, owner, item.field, item.ref).fix = waiting(owner);
        return true;
    }

    /// Junking a copy frees a unique thing that is out of play inside it, yet hands it back to the original.
    bool checkSpawnedContent(int owner, int held)
    {
        const Fate &fate = fateOf(owner);
        if (!fate.isCopied || fateOf(held).reset.spawns)
            return false;
        const bool isSafeWithWait =
            !fate.isInCopiedHolder && !(goesAlone(owner, held) && latest(held) >= fate.reset.after);
        if (fate.reset.waits && isSafeWithWait)
            return false;
        m_findings
            .addCrash({u"spawn-loses-content", Crash::InPlayersCommand,
                       Tr::tr("Each SPAWN copy of this takes the only %1. If a copy is junked while %1 is "
                              "out of play, "
                              "the original is spoilt for the next player who takes it.")
                           .arg(m_zone[held].ref),
                       Tr::tr("Give %1 SPAWN too, or take SPAWN off this.").arg(m_zone[held].ref)},
                      owner, u"Reset", u"SPAWN")
            .fix = spawning(held);
        return true;
    }

    void checkWaiting(int owner)
    {
        if (!fateOf(owner).reset.waits || !resets(owner))
            return;
        for (const Placement &placement : m_zone[owner].contents) {
            const int held = placement.record;
            if (!m_findings.loaded().isKept(held) || fateOf(held).reset.repeats()
                || !(fateOf(owner).isJunked || goesAlone(owner, held)))
                continue;
            m_findings
                .add({u"waits-for-ever", Severity::Warning}, owner, u"Reset",
                     Tr::tr("This waits for %1, which does not return, so once gone it stays away. Give %1 a "
                            "Reset.")
                         .arg(m_zone[held].ref),
                     u"WAIT")
                .fix = m_findings.setting(Tr::tr("Give %1 a Reset").arg(m_zone[held].ref),
                                          {withKey(held, u"AFTER"_s, u"1s"_s)});
        }
    }

    /// The parts that equipment takes are never given back, so each life needs a set of its own.
    void checkBodyParts(int owner, const QList<Equipment> &equipment)
    {
        // A copy's gear stays on the original, which then only fails to put it on twice.
        if (equipment.isEmpty() || !fateOf(owner).reset.repeats() || !fateOf(owner).isJunked)
            return;
        QMap<QString, qint64> used;
        for (const Equipment &item : equipment) {
            if (item.state != Equipment::InUse)
                continue;
            const QStringView needs = item.field == u"Holding"   ? u"Holdable"
                                      : item.field == u"Wearing" ? u"Wearable"
                                                                 : u"Wieldable";
            const QString parts =
                m_zone.has(item.record, needs) ? m_zone.value(item.record, needs) : u"HAND"_s;
            for (const auto &[part, count] : values::pairList(parts))
                used[part] += partCount(count);
        }
        constexpr qint64 lives = 100;
        const QList<values::Pair> body = values::pairList(m_zone.value(owner, u"Body"));
        QString roomier = m_zone.jar()[owner].value(u"Body");
        QStringList lacking;
        for (const auto &[part, count] : used.asKeyValueRange()) {
            if (values::lookUp(body, part).transform(partCount).value_or(0) < 2 * count)
                lacking.append(part);
            if (values::lookUp(body, part).transform(partCount).value_or(0) < lives * count)
                roomier = values::withPair(roomier, part, QString::number(lives * count), m_findings.arrow());
        }
        if (lacking.isEmpty())
            return;
        m_findings
            .add({u"body-used-up", Severity::Warning}, owner, u"Body",
                 Tr::tr("The game never frees the body parts that equipment takes, so when this returns it "
                        "has no "
                        "%1 left, and only carries its things. Give its Body some to spare for each life.")
                     .arg(commaList(lacking)))
            .fix =
            m_findings.setting(Tr::tr("Add parts for %1 lives").arg(lives), {{owner, u"Body"_s, roomier}});
    }

    ZoneFindings &m_findings;
    const Zone &m_zone;
    std::vector<Seconds> m_latest;
    std::optional<std::pair<int, Fix>> m_waitingFix; ///< shared by all the equipment of one owner
};

} // namespace

void checkResets(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    ResetCheck check(findings);
    const std::vector<int> equipped = findings.placedWith({u"Holding", u"Wearing", u"Wielding"});
    for (const int record : equipped)
        check.run(record, equipmentOf(zone, record));
    for (const int record : findings.placedWith({u"Reset"})) {
        if (!zone[record].contents.isEmpty() && !std::ranges::binary_search(equipped, record))
            check.run(record, {});
    }
}

} // namespace wj::wolfmud
