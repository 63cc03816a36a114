#include "core/circle/combat/fighters.h"

#include "core/circle/combat/classes.h"
#include "core/dice/combine.h"

#include <algorithm>

namespace wj::circle {
namespace {

constexpr int sanctuaryBit = 8;
constexpr int sleepingPosition = 4;
constexpr int highestMobAbility = 25;
constexpr int highestPlayerAbility = 18;

enum Apply {
    ToStrength = 1,
    ToDexterity = 2,
    ToIntelligence = 3,
    ToWisdom = 4,
    ToHitPoints = 13,
    ToArmour = 17,
    ToHitroll = 18,
    ToDamroll = 19,
};

QString keyOfClass(const PlayerClass &one)
{
    return QString::fromLatin1(one.label).toLower();
}

const PlayerClass &classOf(const balance::Player &player)
{
    const auto found = std::ranges::find(playerClasses(), player.role, keyOfClass);
    return found == playerClasses().end() ? playerClasses().last() : *found;
}

/// As the server keeps it, from -128 to 127.
int inOneByte(qint64 number)
{
    return int((number & 0xFF) ^ 0x80) - 0x80;
}

/// By what each location means.
QMap<int, int> appliesOf(const Vocabulary &vocabulary, const Record &object)
{
    QMap<int, int> applies;
    for (const Block &block : object.blocks(Part::Apply)) {
        const Values values = object.in(block);
        applies[vocabulary.meaningIn(values, object::location)] += inOneByte(values.number(object::modifier));
    }
    return applies;
}

int protectionOf(const Vocabulary &vocabulary, const Record &object, int slot)
{
    constexpr int bodySlot = 5;
    constexpr int headSlot = 6;
    constexpr int legsSlot = 7;
    const int points =
        vocabulary.meaningIn(object, object::type) == Armour ? qint16(object.number(object::protection)) : 0;
    const int place = vocabulary.meaningOf(List::Slot, slot);
    if (place == bodySlot)
        return 3 * points;
    return place == headSlot || place == legsSlot ? 2 * points : points;
}

bool isWielded(const Vocabulary &vocabulary, const Record &object, int slot)
{
    return vocabulary.meaningOf(List::Slot, slot) == wieldSlot
           && vocabulary.meaningIn(object, object::type) == Weapon;
}

bool zaps(const Vocabulary &vocabulary, const Record &object, int alignment)
{
    constexpr int antiGood = 9;
    constexpr int antiEvil = 10;
    constexpr int antiNeutral = 11;
    constexpr int leastGood = 350;
    if (alignment >= leastGood)
        return vocabulary.has(object, object::bits, antiGood);
    return vocabulary.has(object, object::bits, alignment <= -leastGood ? antiEvil : antiNeutral);
}

dice::Distribution raisedBy(const dice::Distribution &distribution, qint64 bonus)
{
    return dice::combined(distribution, dice::Operator::Add, dice::Distribution({{bonus, 1}}), {});
}

Result<dice::Distribution> serverDice(qint64 count, qint64 sides)
{
    if (count <= 0 || sides <= 0)
        return dice::Distribution();
    if (count * sides > twoBytes.most)
        return refuse(
            Tr::tr("The dice %1d%2 are too large for the server’s 16-bit numbers.").arg(count).arg(sides));
    return dice::poolDistribution({count, sides}, {});
}

Result<Fighter> wearing(Fighter fighter, const World &world, const Outfit &outfit, int highestAbility)
{
    const Vocabulary &vocabulary = vocabularyOf(world);
    const bool isPlayer = highestAbility == highestPlayerAbility;
    for (const auto &[slot, address] : outfit.asKeyValueRange()) {
        const Record object = recordAt(world, address);
        const QMap<int, int> applies = appliesOf(vocabulary, object);
        fighter.strength += applies[ToStrength];
        fighter.dexterity += applies[ToDexterity];
        fighter.intelligence += applies[ToIntelligence];
        fighter.wisdom += applies[ToWisdom];
        fighter.armour += applies[ToArmour] - protectionOf(vocabulary, object, slot);
        fighter.thac0 -= applies[ToHitroll];
        fighter.damageBonus += applies[ToDamroll];
        fighter.hasSanctuary |= vocabulary.has(object, column::affects, sanctuaryBit);
        // This raises only the maximum, which a player can rest up to, but a mobile does not load with.
        if (isPlayer)
            fighter.hitPoints = raisedBy(fighter.hitPoints, applies[ToHitPoints]);
        if (isWielded(vocabulary, object, slot)) {
            const auto weapon =
                serverDice(object.number(object::diceCount), object.number(object::diceSides));
            if (!weapon)
                return refuse(weapon.error());
            fighter.damageDice = *weapon;
        }
    }
    if (isPlayer && fighter.strength > highestAbility)
        fighter.strengthOver18 = std::min(100, 10 * (fighter.strength - highestAbility));
    for (int *ability : {&fighter.strength, &fighter.dexterity, &fighter.intelligence, &fighter.wisdom})
        *ability = std::clamp(*ability, 0, highestAbility);
    fighter.damageBonus = inOneByte(fighter.damageBonus);
    fighter.thac0 = 20 - inOneByte(20 - fighter.thac0);
    if (fighter.hitPoints.min() < 1 || fighter.hitPoints.max() > twoBytes.most)
        return refuse(Tr::tr("Hit points must come out from 1 to %L1.").arg(twoBytes.most));
    return fighter;
}

} // namespace

Outfit outfitFrom(const World &world, RecordAddress load)
{
    const Boot &boot = bootOf(world);
    const int alignment = recordAt(world, boot[load].thing).number(mob::alignment);
    Outfit outfit;
    for (const RecordAddress held : boot.heldBy(load)) {
        const Record reset = recordAt(world, held);
        const Step &step = boot[held];
        if (reset.letter() == 'E' && step.outcome == Step::Ran
            && !zaps(vocabularyOf(world), recordAt(world, step.thing), alignment))
            outfit[reset.number(reset::slot)] = step.thing;
    }
    return outfit;
}

Outfit outfitOf(const World &world, RecordAddress mob)
{
    const Boot &boot = bootOf(world);
    for (const RecordAddress load : boot.loadsOf(mob)) {
        if (boot[load].outcome == Step::Ran)
            return outfitFrom(world, load);
    }
    return {};
}

QList<int> slotsFor(const Vocabulary &vocabulary, const Record &object)
{
    const bool isLight = vocabulary.meaningIn(object, object::type) == Light;
    QList<int> suitable;
    for (int slot = 0; slot < vocabulary.terms(List::Slot).size(); ++slot) {
        if (vocabulary.meaningOf(List::Slot, slot) == lightSlot ? isLight
                                                                : !isLight && vocabulary.suits(object, slot))
            suitable.append(slot);
    }
    // A second weapon is no use in the other hand.
    if (const int hand = vocabulary.numberFor(List::Slot, wieldSlot);
        suitable.contains(hand) && isWielded(vocabulary, object, hand))
        return {hand};
    std::ranges::stable_sort(suitable, std::greater(),
                             [&](int slot) { return protectionOf(vocabulary, object, slot); });
    return suitable;
}

QStringList effectsOf(const Vocabulary &vocabulary, const Record &object, int slot)
{
    const auto nameFor = [&](List list, int meaning) {
        return vocabulary.nameOf(list, vocabulary.numberFor(list, meaning));
    };
    QStringList effects;
    if (isWielded(vocabulary, object, slot))
        effects.append(
            u"%1d%2"_s.arg(object.number(object::diceCount)).arg(object.number(object::diceSides)));
    if (const int protection = protectionOf(vocabulary, object, slot); protection != 0)
        effects.append(Tr::tr("protection %1").arg(protection));
    const QMap<int, int> applies = appliesOf(vocabulary, object);
    for (const int apply :
         {ToHitroll, ToDamroll, ToArmour, ToHitPoints, ToStrength, ToDexterity, ToIntelligence, ToWisdom}) {
        if (applies[apply] != 0)
            effects.append(nameFor(List::Apply, apply) + QString::asprintf(" %+d", applies[apply]));
    }
    if (vocabulary.has(object, column::affects, sanctuaryBit))
        effects.append(nameFor(List::Affect, sanctuaryBit));
    return effects;
}

Result<Fighter> mobFighter(const World &world, RecordAddress mob, const Outfit &outfit)
{
    const Record record = recordAt(world, mob);
    const auto spec = [&](QByteArrayView name) {
        const Column &column =
            std::ranges::find_if(mob::specs, [&](const mob::Spec &one) { return name == one.name; })->column;
        return std::clamp(record.number(column), column.limits.least, column.limits.most);
    };
    const DiceParts health = record.dice(mob::hitPoints);
    const DiceParts damage = record.dice(mob::damage);
    const auto healthDice = serverDice(qint16(health.count), qint16(health.sides));
    const auto damageDice = serverDice(inOneByte(damage.count), inOneByte(damage.sides));
    if (!healthDice || !damageDice)
        return refuse(healthDice ? damageDice.error() : healthDice.error());
    const int position = vocabularyOf(world).meaningIn(record, mob::position);
    if (record.number(mob::position) < 0 || (position >= 0 && position < sleepingPosition))
        return refuse(Tr::tr("It loads stunned or worse, so it does not fight."));
    return wearing({.hitPoints = raisedBy(*healthDice, qint16(health.bonus)),
                    .damageDice = *damageDice,
                    .damageBonus = inOneByte(damage.bonus),
                    .thac0 = qint16(record.number(mob::thac0)),
                    .armour = qint16(10 * qint64(record.number(mob::armour))),
                    .strength = spec("Str"),
                    .strengthOver18 = spec("StrAdd"),
                    .dexterity = spec("Dex"),
                    .intelligence = spec("Int"),
                    .wisdom = spec("Wis"),
                    .hasSanctuary = vocabularyOf(world).has(record, column::affects, sanctuaryBit),
                    .isAsleep = position == sleepingPosition},
                   world, outfit, highestMobAbility);
}

balance::Careers playerCareers()
{
    balance::Careers careers{.highestLevel = highestMortal};
    for (const PlayerClass &one : playerClasses())
        careers.classes.prepend({keyOfClass(one), Tr::tr(one.label)});
    return careers;
}

QList<balance::Number> typicalNumbers(const balance::Player &player)
{
    const PlayerClass &role = classOf(player);
    const int level = std::clamp(player.level, 1, highestMortal);
    const QString hitPoints = u"%1d%2+%3"_s.arg(level)
                                  .arg(role.mostGain - role.leastGain + 1)
                                  .arg(firstHitPoints + level * (role.leastGain - 1));
    return {{u"hp"_s, Tr::tr("Hit points"), hitPoints},
            {u"thac0"_s, Tr::tr("THAC0"), QString::number(role.thac0(level))},
            {u"ac"_s, Tr::tr("Armour class"), u"10"_s},
            {u"damroll"_s, Tr::tr("Damage bonus"), u"0"_s},
            {u"str"_s, Tr::tr("Strength"), QString::number(role.strength)},
            {u"dex"_s, Tr::tr("Dexterity"), QString::number(role.dexterity)}};
}

Result<Fighter> playerFighter(const World &world, const balance::Contender &contender, const Outfit &outfit)
{
    constexpr int largest = 100;
    Fighter player{.damageDice = raisedBy(*serverDice(1, 3), -1),
                   .intelligence = classOf(contender.player).intelligence,
                   .wisdom = classOf(contender.player).wisdom};
    const QMap<QString, int *> places{{u"thac0"_s, &player.thac0},
                                      {u"ac"_s, &player.armour},
                                      {u"damroll"_s, &player.damageBonus},
                                      {u"str"_s, &player.strength},
                                      {u"dex"_s, &player.dexterity}};
    for (const auto &[key, label, usual] : typicalNumbers(contender.player)) {
        const QString text = contender.typed.value(key, usual);
        if (int *place = places.value(key)) {
            bool isNumber = false;
            *place = text.toInt(&isNumber);
            if (!isNumber || *place < -largest || *place > largest)
                return refuse(
                    Tr::tr("%1 must be a whole number from %2 to %3.").arg(label).arg(-largest).arg(largest));
            continue;
        }
        const auto expression = dice::parse(text);
        if (expression && !dice::isQuick(*expression))
            return refuse(Tr::tr("%1: use fewer dice.").arg(label));
        const auto odds =
            expression.and_then([](const dice::Expression &read) { return dice::distributionOf(read); });
        if (!odds)
            return refuse(u"%1: %2"_s.arg(label, odds.error().message));
        player.hitPoints = *odds;
    }
    player.armour *= 10;
    return wearing(player, world, outfit, highestPlayerAbility);
}

} // namespace wj::circle
