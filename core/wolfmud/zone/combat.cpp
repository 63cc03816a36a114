#include "core/wolfmud/zone/combat.h"

#include <algorithm>
#include <cmath>

namespace wj::wolfmud {
namespace {

/// Keeps sums of authors' numbers far from overflow.
qint64 bounded(qint64 number)
{
    constexpr qint64 largest = 1'000'000'000;
    return std::clamp(number, -largest, largest);
}

QHash<QString, qint64> slotsIn(const QString &list)
{
    QHash<QString, qint64> counts;
    for (const auto &[name, count] : values::pairList(list))
        counts.insert(name, count.isEmpty() ? 1 : bounded(values::integer(count).value_or(0)));
    return counts;
}

Equipment::State equip(const Zone &zone, int item, QStringView needs, QHash<QString, qint64> &free)
{
    const bool fitsAHand =
        needs == u"Holdable" && !zone.has(item, needs) && zone[item].kind == RecordKind::Item;
    const QHash<QString, qint64> needed = slotsIn(fitsAHand ? u"HAND"_s : zone.value(item, needs));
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

} // namespace

QList<Equipment> equipmentOf(const Zone &zone, int record)
{
    QList<Equipment> equipment;
    QHash<QString, qint64> free = slotsIn(zone.value(record, u"Body"));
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
                                                           : equip(zone, item, needs, free)});
        }
    }
    return equipment;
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
    const auto health = [&](QStringView key) {
        return bounded(zone.setting(record, u"Health", key).and_then(values::integer).value_or(0));
    };
    Fighter fighter{health(u"CURRENT") != 0 ? health(u"CURRENT") : health(u"MAXIMUM"), 0, {0, 0}};
    QList<int> counted{record};
    for (const Equipment &item : equipmentOf(zone, record)) {
        if (item.state == Equipment::InUse && item.field != u"Holding")
            counted.append(item.record);
    }
    for (const int part : std::as_const(counted)) {
        const values::DoubleInteger damage = values::doubleInteger(zone.value(part, u"Damage"));
        fighter.armour += bounded(values::integer(zone.value(part, u"Armour")).value_or(0));
        fighter.damage.fixed += bounded(damage.first);
        fighter.damage.random += bounded(damage.second);
    }
    fighter.damage = {std::max<qint64>(1, fighter.damage.fixed), std::max<qint64>(0, fighter.damage.random)};
    return fighter;
}

double blowChance(const Fighter &a, const Fighter &b)
{
    const auto score = [](const Fighter &attacker, const Fighter &defender) {
        const auto attack = double(
            std::max<qint64>(1, attacker.damage.fixed + (attacker.damage.random + 1) / 2 + attacker.health));
        return attack * attack / (attack + double(std::max<qint64>(1, defender.armour + defender.health)));
    };
    return std::clamp(score(a, b) / (score(a, b) + score(b, a)), 0.000001, 0.999999);
}

Result<Duel> duel(const Fighter &a, const Fighter &b, const std::stop_token &stop)
{
    constexpr qint64 mostStates = 4'000'000;
    if (a.health < 1 || b.health < 1)
        return refuse(Tr::tr("Both fighters need health above 0."));
    if (a.health * b.health > mostStates)
        return refuse(Tr::tr("These two have too much health to work out exactly. The product of the two may "
                             "be at most %L1.")
                          .arg(mostStates));

    // The odds follow current health, so every pair of healths is a state. A blow averages over a run of
    // lower healths, which running totals along each axis give in one step.
    const qint64 width = b.health + 1;
    std::vector<Duel> totalOverA((a.health + 1) * width);
    std::vector<Duel> totalOverB(width);
    const auto afterBlow = [](qint64 health, Damage damage, double winsIfDead, auto totalUpTo) {
        const qint64 high = std::max<qint64>(0, health - damage.fixed);
        const qint64 low = std::max<qint64>(0, health - damage.fixed - damage.random - 1);
        const auto rolls = double(damage.random + 1);
        const double deaths = rolls - double(high - low);
        return Duel{(totalUpTo(high).firstWins - totalUpTo(low).firstWins + deaths * winsIfDead) / rolls,
                    (totalUpTo(high).blows - totalUpTo(low).blows) / rolls};
    };
    const auto plus = [](Duel x, Duel y) { return Duel{x.firstWins + y.firstWins, x.blows + y.blows}; };
    Duel state;
    Fighter first = a;
    Fighter second = b;
    for (first.health = 1; first.health <= a.health; ++first.health) {
        if (stop.stop_requested())
            return refuse(Tr::tr("Stopped."));
        for (second.health = 1; second.health <= b.health; ++second.health) {
            const double p = blowChance(first, second);
            const Duel hits =
                afterBlow(second.health, a.damage, 1, [&](qint64 health) { return totalOverB[health]; });
            const Duel isHit = afterBlow(first.health, b.damage, 0, [&](qint64 health) {
                return totalOverA[health * width + second.health];
            });
            state = {std::clamp(p * hits.firstWins + (1 - p) * isHit.firstWins, 0.0, 1.0),
                     1 + p * hits.blows + (1 - p) * isHit.blows};
            totalOverB[second.health] = plus(totalOverB[second.health - 1], state);
            totalOverA[first.health * width + second.health] =
                plus(totalOverA[(first.health - 1) * width + second.health], state);
        }
    }
    return state;
}

} // namespace wj::wolfmud
