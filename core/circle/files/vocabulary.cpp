#include "core/circle/files/vocabulary.h"

#include "core/circle/files/flags.h"
#include "core/circle/files/record.h"

#include <QHash>
#include <QMap>

#include <algorithm>

namespace wj::circle {

namespace {

struct NameList
{
    QString name;
    QStringList words;
    QStringList spellings;        ///< the first of each
    QHash<QString, int> meanings; ///< by folded spelling
};

constexpr int blindness = 1;

constexpr std::array<Direction, compassPoints> directionsByMeaning{
    Direction::North, Direction::East,      Direction::South,     Direction::West,      Direction::Up,
    Direction::Down,  Direction::NorthWest, Direction::NorthEast, Direction::SouthEast, Direction::SouthWest};

const QMap<List, NameList> &nameLists()
{
    // A lone dash is a number with no name. After a bar comes another way in which sources spell the name.
    const auto named = [](const char *name, const char *words) {
        NameList list{QString::fromLatin1(name)};
        for (const QString &word : QString::fromLatin1(words).split(u' ')) {
            const QStringList spellings = word == u"-" ? QStringList() : word.split(u'|', Qt::SkipEmptyParts);
            for (const QString &spelling : spellings)
                list.meanings.insert(folded(spelling), int(list.words.size()));
            list.spellings.append(spellings.value(0));
            list.words.append(word.startsWith(u'|') ? QString() : spellings.value(0));
        }
        return list;
    };
    static const QMap<List, NameList> lists{
        {List::None, {}},
        {List::RoomFlag,
         named("RoomFlag",
               "dark death|deathtrap no-mob indoors|indoor peaceful soundproof no-track no-magic tunnel "
               "private god-room house house-crash|hcrsh atrium olc search-mark|bfsmark worldmap")},
        {List::Sector,
         named("Sector", "inside city field forest hills mountains|mountain swimmable|waterswim "
                         "boat-only|waternoswim air|inflight|flying underwater")},
        {List::Direction,
         named("Direction", "north east south west up down northwest northeast southeast southwest")},
        {List::Door, named("DoorKind", "none door pickproof hidden hidden-pickproof")},
        {List::DoorState, named("DoorState", "open closed locked")},
        {List::MobFlag,
         named("MobFlag",
               "special|spec sentinel scavenger |isnpc aware aggressive|aggr stay-zone wimpy "
               "attacks-evil|aggrevil attacks-good|aggrgood attacks-neutral|aggrneutral memory helper "
               "no-charm no-summon|nosummn no-sleep no-bash no-blind no-kill |notdeadyet|dead")},
        {List::Affect,
         named("Affect",
               "- blind invisible|invis detect-alignment|detalign|detectalign "
               "detect-invisible|detinvis|detectinvis detect-magic|detmagic sense-life waterwalk|watwalk "
               "sanctuary|sanct |group curse infravision|infra poison protect-evil|protevil "
               "protect-good|protgood sleep no-track fly|flying scuba sneak hide - charm")},
        {List::Position, named("Position", "dead mortally-wounded|mortallyw incapacitated|incap stunned "
                                           "sleeping resting sitting fighting standing")},
        {List::Sex, named("Sex", "neutral male female")},
        {List::Attack,
         named("Attack",
               "hit sting whip slash bite bludgeon crush pound claw maul thrash pierce blast punch stab")},
        {List::ObjectType,
         named("ObjectType", "undefined light scroll wand staff weapon furniture spare|free treasure "
                             "armour|armor potion worn other trash spare-2|free2 container note "
                             "drink|liqcontainer|drinkcon key food money pen boat fountain")},
        {List::ObjectFlag,
         named("ObjectFlag", "glow hum no-rent no-donate no-invisible|noinvis invisible|invis magic no-drop "
                             "bless anti-good anti-evil anti-neutral anti-mage|antimagicuser anti-cleric "
                             "anti-thief anti-warrior no-sell quest|questitem")},
        {List::Wear,
         named("Wear",
               "take finger neck body head legs feet hands arms shield about waist wrist wield hold")},
        {List::ContainerFlag, named("ContainerFlag", "closeable pickproof closed locked")},
        {List::Apply,
         named("Apply", "none strength|str dexterity|dex intelligence|int wisdom|wis constitution|con "
                        "charisma|cha class level age weight|charweight height|charheight mana|maxmana "
                        "hit-points|hit|maxhit moves|move|maxmove gold experience|exp armour-class|ac|armor "
                        "hitroll damroll save-paralysis|savingpara save-rod|savingrod "
                        "save-petrify|savingpetri save-breath|savingbreath save-spell|savingspell")},
        {List::Liquid,
         named("Liquid", "water beer wine ale dark-ale whisky|whiskey lemonade firebreather|firebrt "
                         "local-speciality|localspc slime-juice|slime|slimemoldjuice milk tea coffee|coffe "
                         "blood salt-water clear-water")},
        {List::Spell,
         named(
             "Spell",
             "none|reserveddbc armor teleport bless blindness burning-hands call-lightning charm|charmperson "
             "chill-touch clone color-spray control-weather create-food create-water cure-blind cure-critic "
             "cure-light curse detect-alignment|detectalign detect-invisible|detectinvis|detectinvisibility "
             "detect-magic detect-poison dispel-evil earthquake enchant-weapon energy-drain fireball harm "
             "heal invisible|invisibility lightning-bolt locate-object magic-missile poison "
             "protect-evil|protfromevil|protectionfromevil remove-curse sanctuary shocking-grasp sleep "
             "strength summon ventriloquate recall|wordofrecall remove-poison sense-life animate-dead "
             "dispel-good group-armor group-heal group-recall infravision waterwalk identify fly darkness")},
        {List::YesNo, named("YesNo", "no yes")},
        {List::ZoneFlag,
         named("ZoneFlag", "closed no-immortal|noimmort quest grid no-build no-astral worldmap")},
        {List::ResetMode, named("ResetMode", "never when-empty always")},
        {List::Slot, named("Slot", "light right-finger|fingerr left-finger|fingerl neck|neck1 "
                                   "second-neck|neck2 body head legs feet hands arms shield about waist "
                                   "right-wrist|wristr left-wrist|wristl wielded|wield held|hold")},
        {List::ShopFlag, named("ShopFlag", "fights|willfight banks|usesbank unlimited-cash")},
        {List::Customer, named("Customer", "good evil neutral mage|magicuser cleric thief warrior")},
        {List::Temper, named("Temper", "pukes smokes")},
        {List::Attach, named("Attach", "mobile object room")},
        {List::MobEvent,
         named("MobEvent", "global random command speech act death greet greet-all entry receive fight "
                           "hit-percent|hitprcnt bribe load memory cast leave door - time damage")},
        {List::ObjectEvent, named("ObjectEvent", "global random command - - timer get drop give wear - "
                                                 "remove - load - cast leave - consume time")},
        {List::RoomEvent, named("RoomEvent", "global random command speech - reset|zonereset enter drop - - "
                                             "- - - - - cast leave door login time")},
        {List::QuestType,
         named("QuestType",
               "find-object|object find-room|room find-mob kill-mob save-mob return-object clear-room")},
        {List::QuestFlag, named("QuestFlag", "repeatable")},
    };
    return lists;
}

} // namespace

const QStringList &stockNames(List list)
{
    return nameLists().constFind(list)->words;
}

QString nameOfList(List list)
{
    return nameLists()[list].name;
}

QList<List> extensibleLists()
{
    QList<List> lists = nameLists().keys();
    for (const List fixed : {List::None, List::YesNo, List::Attach})
        lists.removeOne(fixed);
    return lists;
}

int meaningOfName(List list, const QString &name)
{
    return nameLists().constFind(list)->meanings.value(folded(name), -1);
}

QString spellingOf(List list, int meaning)
{
    return nameLists().constFind(list)->spellings.value(meaning);
}

QString folded(const QString &name)
{
    return name.toLower().replace(u'!', u"no"_s).removeIf([](QChar unit) {
        return !unit.isLetterOrNumber();
    });
}

const QByteArrayList &tradeNames()
{
    static const QByteArrayList names =
        "UNDEFINED,LIGHT,SCROLL,WAND,STAFF,WEAPON,FURNITURE,FREE,TREASURE,ARMOR,POTION,WORN,OTHER,TRASH,FREE2,CONTAINER,NOTE,LIQ CONTAINER,KEY,FOOD,MONEY,PEN,BOAT,FOUNTAIN"_ba
            .split(',');
    return names;
}

const QStringList &drinkKeywords()
{
    static const QStringList words =
        u"water beer wine ale ale whisky lemonade firebreather local juice milk tea coffee blood salt water"_s
            .split(u' ');
    return words;
}

Vocabulary::Vocabulary()
{
    static const auto stock = [] {
        decltype(m_terms) all;
        for (const auto &[list, names] : nameLists().asKeyValueRange()) {
            for (int number = 0; number < names.words.size(); ++number)
                all[int(list)].append({names.words[number], names.spellings[number].isEmpty() ? -1 : number});
        }
        return all;
    }();
    m_terms = stock;
    for (const auto &[list, names] : nameLists().asKeyValueRange())
        m_names[int(list)] = names.words;
}

void Vocabulary::setTerms(List list, const Terms &terms)
{
    m_terms[int(list)] = terms;
    QStringList &names = m_names[int(list)] = {};
    for (const Term &term : terms) {
        const bool isGuess = term.origin == Term::Guess && !term.name.isEmpty();
        names.append(isGuess ? QString::number(names.size()) + u" ("_s + term.name + u"?)"_s : term.name);
    }
}

Vocabulary Vocabulary::numbering() const
{
    Vocabulary numbering;
    for (const List list : {List::ObjectType, List::Direction}) {
        Terms plain = terms(list);
        for (Term &term : plain) {
            term.origin = Term::Stock;
            term.name = term.name.toLower().replace(u'.', u'-'); // it may be a step of a field's name
        }
        numbering.setTerms(list, plain);
    }
    return numbering;
}

bool Vocabulary::hasLearntAffects() const
{
    return std::ranges::contains(terms(List::Affect), Term::Source, &Term::origin);
}

bool Vocabulary::skipsFirstAffect() const
{
    return meaningOf(List::Affect, 1) == blindness && names(List::Affect).value(0).isEmpty();
}

int Vocabulary::offsetOf(const Column &column, QByteArrayView written) const
{
    if (flagShift(column, written) == 0)
        return 0;
    // Letters are shifted as they are read, but a mask is not.
    const FlagWord word = readFlagWord(written);
    const bool isMask = word.mask != 0 && !word.hasLetters;
    if (hasLearntAffects())
        return isMask || m_shiftsAffects.value_or(skipsFirstAffect()) ? 0 : 1;
    if (meaningOf(List::Affect, 0) == blindness)
        return isMask ? 0 : 1;
    return isMask && m_hasLowerMasks ? -1 : 0;
}

bool Vocabulary::doubtsLetters(const Column &column, QByteArrayView written) const
{
    // A game has a reason to shift letters only if it passes over the first bit.
    return flagShift(column, written) > 0 && hasLearntAffects() && !m_shiftsAffects && skipsFirstAffect();
}

QStringList Vocabulary::names(const Column &column, QByteArrayView written) const
{
    const int offset = offsetOf(column, written);
    const bool isGuess = doubtsLetters(column, written) && readFlagWord(written).hasLetters;
    if (offset == 0 && !isGuess)
        return names(column.list);
    Terms moved = offset > 0 ? Terms{Term()} + terms(column.list) : terms(column.list).mid(-offset);
    for (Term &term : moved)
        term.origin = isGuess ? Term::Guess : term.origin;
    Vocabulary shifted;
    shifted.setTerms(column.list, moved);
    return shifted.names(column.list);
}

QString Vocabulary::nameOf(List list, int number) const
{
    const QString name = names(list).value(number);
    return name.isEmpty() ? QString::number(number) : name;
}

std::optional<qint64> Vocabulary::numberNamed(const Column &column, QByteArrayView written,
                                              const QString &word) const
{
    bool isNumber = false;
    const bool isGuess = column.list != List::None && word.endsWith(u"?)");
    if (const qint64 number = (isGuess ? word.section(u'(', 0, 0) : word).toLongLong(&isNumber); isNumber)
        return number;
    const Terms &all = terms(column.list);
    const QString wanted = folded(word);
    auto found = std::ranges::find(all, word, &Term::name);
    if (found == all.end())
        found = std::ranges::find_if(all, [&](const Term &term) { return folded(term.name) == wanted; });
    const qint64 number =
        found != all.end() ? found - all.begin() : numberFor(column.list, meaningOfName(column.list, word));
    return wanted.isEmpty() || number < 0 ? std::nullopt : std::optional(number + offsetOf(column, written));
}

bool Vocabulary::isClosed(List list) const
{
    // The server looks these up in their arrays.
    return std::ranges::contains(
               std::array{List::Sector, List::Position, List::Sex, List::ObjectType, List::Apply, List::Slot},
               list)
           && std::ranges::contains(terms(list), Term::Source, &Term::origin);
}

int Vocabulary::numberFor(List list, int meaning) const
{
    const auto found = std::ranges::find(terms(list), meaning, &Term::meaning);
    return meaning < 0 || found == terms(list).end() ? -1 : int(found - terms(list).begin());
}

int Vocabulary::meaningIn(const Values &values, const Column &choice) const
{
    return meaningOf(choice.list, values.number(choice));
}

bool Vocabulary::has(const Values &values, const Column &flags, int meaning) const
{
    const int offset = offsetOf(flags, values.written(flags));
    return std::ranges::any_of(values.flags(flags),
                               [&](int bit) { return meaningOf(flags.list, bit - offset) == meaning; });
}

std::optional<Direction> Vocabulary::directionAt(int number) const
{
    const int meaning = meaningOf(List::Direction, number);
    return meaning < 0 ? std::nullopt : std::optional(directionsByMeaning[meaning]);
}

int Vocabulary::numberOf(Direction direction) const
{
    return numberFor(List::Direction,
                     int(std::ranges::find(directionsByMeaning, direction) - directionsByMeaning.begin()));
}

bool Vocabulary::hidesDoor(int kind) const
{
    constexpr int firstHidden = 3;
    const Term term = terms(List::Door).value(kind);
    return term.meaning >= firstHidden || term.name.contains(u"hidden") || term.name.contains(u"secret");
}

bool Vocabulary::suits(const Values &object, int slot) const
{
    // A light needs only to be taken.
    constexpr std::array wearOfSlot{0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 14};
    if (const int meaning = meaningOf(List::Slot, slot); meaning >= 0)
        return has(object, object::wear, wearOfSlot[meaning]);
    // A game's own slot starts like its flag, as `ear-r` does.
    const QString name = terms(List::Slot).value(slot).name.section(u'-', 0, 0);
    return !name.isEmpty() && std::ranges::any_of(object.flags(object::wear), [&](int bit) {
        return terms(List::Wear).value(bit).name == name;
    });
}

} // namespace wj::circle
