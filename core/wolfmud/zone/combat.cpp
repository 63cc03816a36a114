#include "core/wolfmud/zone/combat.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace wj::wolfmud {
namespace {

qint64 bounded(qint64 number)
{
    return std::clamp(number, -largestCombatNumber, largestCombatNumber);
}

QList<Equipment> equipmentOn(const Zone &zone, int record, Slots free)
{
    QList<Equipment> equipment;
    for (const auto &[field, needs] : {std::pair<QStringView, QStringView>(u"Holding", u"Holdable"),
                                       {u"Wearing", u"Wearable"},
                                       {u"Wielding", u"Wieldable"}}) {
        for (const QString &ref : values::keywordList(zone.value(record, field))) {
            const int item = zone.find(ref);
            const bool isCarried = std::ranges::any_of(zone[record].contents, [item](const Placement &held) {
                return held.record == item && !held.isOutOfPlay;
            });
            equipment.append({field.toString(), ref, item,
                              !isCarried                   ? Equipment::NotCarried
                              : !zone.has(record, u"Body") ? Equipment::NoBody
                                                           : takeParts(zone, item, needs, free)});
        }
    }
    return equipment;
}

/// The odds when each side falls on losing so much of its health. They follow current health, so every pair
/// of healths is a state. A blow averages over a run of lower healths, which running totals give in one step.
Result<Duel> duelWithin(const Fighter &a, qint64 aLoses, const Fighter &b, qint64 bLoses,
                        const std::stop_token &stop)
{
    const qint64 width = bLoses + 1;
    std::vector<Duel> totalOverA((aLoses + 1) * width);
    std::vector<Duel> totalOverB(width);
    const auto afterBlow = [](qint64 left, Damage damage, Duel ifDead, auto totalUpTo) {
        const qint64 high = std::max<qint64>(0, left - damage.fixed);
        const qint64 low = std::max<qint64>(0, left - damage.fixed - damage.random - 1);
        const auto rolls = double(damage.random + 1);
        const double deaths = rolls - double(high - low);
        const Duel upper = totalUpTo(high);
        const Duel lower = totalUpTo(low);
        return Duel{(upper.firstWins - lower.firstWins + deaths * ifDead.firstWins) / rolls,
                    (upper.blows - lower.blows) / rolls,
                    (upper.healthLeft - lower.healthLeft + deaths * ifDead.healthLeft) / rolls};
    };
    const auto plus = [](Duel x, Duel y) {
        return Duel{x.firstWins + y.firstWins, x.blows + y.blows, x.healthLeft + y.healthLeft};
    };
    Duel state;
    Fighter first = a;
    Fighter second = b;
    for (qint64 i = 1; i <= aLoses; ++i) {
        if (stop.stop_requested())
            return refuse(Tr::tr("Stopped."));
        first.health = a.health - aLoses + i;
        for (qint64 j = 1; j <= bLoses; ++j) {
            second.health = b.health - bLoses + j;
            const double p = blowChance(first, second);
            const Duel hits = afterBlow(j, a.damage, {1, 0, double(first.health)},
                                        [&](qint64 left) { return totalOverB[left]; });
            const Duel isHit =
                afterBlow(i, b.damage, {}, [&](qint64 left) { return totalOverA[left * width + j]; });
            state = {std::clamp(p * hits.firstWins + (1 - p) * isHit.firstWins, 0.0, 1.0),
                     1 + p * hits.blows + (1 - p) * isHit.blows,
                     p * hits.healthLeft + (1 - p) * isHit.healthLeft};
            totalOverB[j] = plus(totalOverB[j - 1], state);
            totalOverA[i * width + j] = plus(totalOverA[(i - 1) * width + j], state);
        }
    }
    return state;
}

} // namespace

QList<Equipment> equipmentOf(const Zone &zone, int record)
{
    return equipmentOn(zone, record, slotsIn(zone.value(record, u"Body")));
}

Slots slotsIn(const QString &list)
{
    Slots counts;
    for (const auto &[name, count] : values::pairList(list))
        counts.insert(name, count.isEmpty() ? 1 : bounded(values::integer(count).value_or(0)));
    return counts;
}

Equipment::State takeParts(const Zone &zone, int item, QStringView needs, Slots &free)
{
    const bool fitsAHand =
        needs == u"Holdable" && !zone.has(item, needs) && zone[item].kind == RecordKind::Item;
    const Slots needed = slotsIn(fitsAHand ? u"HAND"_s : zone.value(item, needs));
    if (needed.isEmpty())
        return Equipment::Unsuitable;
    for (const auto &[name, count] : needed.asKeyValueRange()) {
        if (free.value(name) < count)
            return Equipment::NoFreeSlot;
    }
    for (const auto &[name, count] : needed.asKeyValueRange())
        free[name] -= count;
    return Equipment::InUse;
}

bool takeUp(const Zone &zone, int item, Slots &free)
{
    return takeParts(zone, item, u"Wieldable", free) == Equipment::InUse
           || takeParts(zone, item, u"Wearable", free) == Equipment::InUse;
}

QString Damage::fieldText() const
{
    return u"%1+%2"_s.arg(fixed).arg(random);
}

QString Damage::diceText() const
{
    if (random == 0)
        return QString::number(fixed);
    return u"d%1"_s.arg(random + 1) + (fixed == 1 ? QString() : QString::asprintf("%+lld", fixed - 1));
}

Conversion nearestDamage(const dice::Distribution &dice)
{
    const auto &chances = dice.chances();
    const bool isEven = std::ssize(chances) == dice.max() - dice.min() + 1
                        && std::ranges::all_of(chances, [&](const dice::Chance &chance) {
                               return std::abs(chance.probability * double(chances.size()) - 1) < 1e-9;
                           });
    if (isEven && dice.min() >= 1)
        return {{dice.min(), dice.max() - dice.min()}, true};

    // An even roll over R + 1 values has the variance ((R + 1)² - 1) / 12, and the mean F + R / 2.
    const qint64 twiceMean = std::max<qint64>(2, std::llround(2 * dice.mean()));
    const double ideal = std::sqrt(12 * dice.variance() + 1) - 1;
    const qint64 parity = twiceMean % 2;
    const qint64 random =
        std::clamp(2 * std::llround((ideal - double(parity)) / 2) + parity, parity, twiceMean - 2);
    return {{(twiceMean - random) / 2, random}, false};
}

std::optional<Conversion> damageFromDice(const QString &value)
{
    const auto expression = dice::parse(value);
    if (values::doubleInteger(value).isExact || !value.contains(u'd', Qt::CaseInsensitive) || !expression
        || !dice::isQuick(*expression))
        return std::nullopt;
    const auto distribution = dice::distributionOf(*expression);
    return distribution ? std::optional(nearestDamage(*distribution)) : std::nullopt;
}

Fighter Fighter::from(const Zone &zone, int record)
{
    return sumOf(zone, record, slotsIn(zone.value(record, u"Body"))).with(nothing());
}

Fighter Fighter::sumOf(const Zone &zone, int record, const Slots &free)
{
    const auto health = [&](QStringView key) {
        return zone.setting(record, u"Health", key).and_then(values::integer).value_or(0);
    };
    Fighter fighter = nothing();
    fighter.health = health(u"CURRENT") != 0 ? health(u"CURRENT") : health(u"MAXIMUM");
    // What is both worn and wielded counts once.
    QSet<int> counted{record};
    for (const Equipment &item : equipmentOn(zone, record, free)) {
        if (item.state == Equipment::InUse && item.field != u"Holding")
            counted.insert(item.record);
    }
    for (const int part : std::as_const(counted))
        fighter.add(zone, part);
    return fighter;
}

void Fighter::add(const Zone &zone, int record)
{
    const values::DoubleInteger added = values::doubleInteger(zone.value(record, u"Damage"));
    armour += bounded(values::integer(zone.value(record, u"Armour")).value_or(0));
    damage.fixed += bounded(added.first);
    damage.random += bounded(added.second);
}

Fighter Fighter::with(const Fighter &gear) const
{
    return {health,
            armour + gear.armour,
            {std::max<qint64>(1, damage.fixed + gear.damage.fixed),
             std::max<qint64>(0, damage.random + gear.damage.random)}};
}

double blowChance(const Fighter &a, const Fighter &b)
{
    const auto score = [](const Fighter &attacker, const Fighter &defender) {
        const qint64 usualDamage = attacker.damage.fixed + (attacker.damage.random + 1) / 2;
        const double attack = std::max(1.0, double(usualDamage) + double(attacker.health));
        return attack * attack / (attack + std::max(1.0, double(defender.armour) + double(defender.health)));
    };
    return std::clamp(score(a, b) / (score(a, b) + score(b, a)), 0.000001, 0.999999);
}

Result<Duel> duel(const Fighter &a, const Fighter &b, const std::stop_token &stop)
{
    constexpr qint64 mostStates = 4'000'000;
    if (a.health < 1 || b.health < 1)
        return refuse(Tr::tr("Both fighters need health above 0."));
    if (a.health <= mostStates / b.health)
        return duelWithin(a, a.health, b, b.health, stop);

    // Let the stronger fall on losing only part of its health. If the weaker cannot manage even that, it
    // loses.
    constexpr double noChance = 1e-10;
    const bool firstIsStronger = a.health > b.health;
    const qint64 weaker = std::min(a.health, b.health);
    for (const qint64 states : {mostStates / 1000, mostStates / 30, mostStates}) {
        const qint64 part = states / weaker;
        if (part == 0)
            continue;
        Result<Duel> odds =
            firstIsStronger ? duelWithin(a, part, b, b.health, stop) : duelWithin(a, a.health, b, part, stop);
        if (!odds)
            return odds;
        if (firstIsStronger && odds->firstWins > 1 - noChance)
            return Duel{1, odds->blows, odds->healthLeft};
        if (!firstIsStronger && odds->firstWins < noChance)
            return Duel{0, odds->blows, 0};
    }
    return refuse(Tr::tr("These two have too much health to work out exactly. The product of the two may "
                         "be at most %L1.")
                      .arg(mostStates));
}

RecordDice diceOf(const Zone &zone, int record)
{
    RecordDice dice;
    const QString written = zone.value(record, u"Damage").trimmed();
    if (const auto conversion = damageFromDice(written)) {
        dice.rolls = {
            {written, written},
            {Tr::tr("Damage: %1").arg(conversion->damage.fieldText()), conversion->damage.diceText()}};
    } else if (zone.has(record, u"Damage") || zone[record].kind == RecordKind::Mobile) {
        const Damage damage = Fighter::from(zone, record).damage;
        dice.rolls = {{Tr::tr("%1 hits for %2").arg(printable(zone[record].ref), damage.fieldText()),
                       damage.diceText()}};
    }
    return dice;
}

} // namespace wj::wolfmud
