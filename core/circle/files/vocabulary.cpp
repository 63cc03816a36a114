#include "core/circle/files/vocabulary.h"

#include <QMap>

#include <algorithm>

namespace wj::circle {

namespace {

struct NameList
{
    QString name;
    QStringList words;
};

const QMap<List, NameList> &nameLists()
{
    // A lone dash is a number with no name.
    const auto named = [](const char *name, const char *words) {
        QStringList list = QString::fromLatin1(words).split(u' ');
        std::ranges::replace(list, u"-"_s, QString());
        return NameList{QString::fromLatin1(name), list};
    };
    static const QMap<List, NameList> lists{
        {List::None, {}},
        {List::RoomFlag,
         named("RoomFlag", "dark death no-mob indoors peaceful soundproof no-track no-magic tunnel private "
                           "god-room house house-crash atrium olc search-mark worldmap")},
        {List::Sector,
         named("Sector", "inside city field forest hills mountains swimmable boat-only air underwater")},
        {List::Direction,
         named("Direction", "north east south west up down northwest northeast southeast southwest")},
        {List::Door, named("Door", "none door pickproof hidden hidden-pickproof")},
        {List::DoorState, named("DoorState", "open closed locked")},
        {List::MobFlag,
         named("MobFlag",
               "special sentinel scavenger - aware aggressive stay-zone wimpy attacks-evil attacks-good "
               "attacks-neutral memory helper no-charm no-summon no-sleep no-bash no-blind no-kill -")},
        {List::Affect,
         named("Affect", "- blind invisible detect-alignment detect-invisible detect-magic sense-life "
                         "waterwalk sanctuary - curse infravision poison protect-evil protect-good sleep "
                         "no-track fly scuba sneak hide - charm")},
        {List::Position,
         named("Position",
               "dead mortally-wounded incapacitated stunned sleeping resting sitting fighting standing")},
        {List::Sex, named("Sex", "neutral male female")},
        {List::Attack,
         named("Attack",
               "hit sting whip slash bite bludgeon crush pound claw maul thrash pierce blast punch stab")},
        {List::ObjectType,
         named("ObjectType",
               "undefined light scroll wand staff weapon furniture spare treasure armour potion worn other "
               "trash spare-2 container note drink key food money pen boat fountain")},
        {List::ObjectFlag,
         named("ObjectFlag",
               "glow hum no-rent no-donate no-invisible invisible magic no-drop bless anti-good anti-evil "
               "anti-neutral anti-mage anti-cleric anti-thief anti-warrior no-sell quest")},
        {List::Wear,
         named("Wear",
               "take finger neck body head legs feet hands arms shield about waist wrist wield hold")},
        {List::ContainerFlag, named("ContainerFlag", "closeable pickproof closed locked")},
        {List::Apply,
         named("Apply", "none strength dexterity intelligence wisdom constitution charisma class level age "
                        "weight height mana hit-points moves gold experience armour-class hitroll damroll "
                        "save-paralysis save-rod save-petrify save-breath save-spell")},
        {List::Liquid,
         named("Liquid", "water beer wine ale dark-ale whisky lemonade firebreather local-speciality "
                         "slime-juice milk tea coffee blood salt-water clear-water")},
        {List::Spell,
         named("Spell",
               "none armor teleport bless blindness burning-hands call-lightning charm chill-touch clone "
               "color-spray control-weather create-food create-water cure-blind cure-critic cure-light curse "
               "detect-alignment detect-invisible detect-magic detect-poison dispel-evil earthquake "
               "enchant-weapon energy-drain fireball harm heal invisible lightning-bolt locate-object "
               "magic-missile poison protect-evil remove-curse sanctuary shocking-grasp sleep strength "
               "summon ventriloquate recall remove-poison sense-life animate-dead dispel-good group-armor "
               "group-heal group-recall infravision waterwalk identify fly darkness")},
        {List::YesNo, named("YesNo", "no yes")},
        {List::ZoneFlag, named("ZoneFlag", "closed no-immortal quest grid no-build no-astral worldmap")},
        {List::ResetMode, named("ResetMode", "never when-empty always")},
        {List::Slot, named("Slot", "light right-finger left-finger neck second-neck body head legs feet "
                                   "hands arms shield about waist right-wrist left-wrist wielded held")},
        {List::ShopFlag, named("ShopFlag", "fights banks unlimited-cash")},
        {List::Customer, named("Customer", "good evil neutral mage cleric thief warrior")},
        {List::Temper, named("Temper", "pukes smokes")},
        {List::Attach, named("Attach", "mobile object room")},
        {List::MobEvent,
         named("MobEvent", "global random command speech act death greet greet-all entry receive fight "
                           "hit-percent bribe load memory cast leave door - time damage")},
        {List::ObjectEvent, named("ObjectEvent", "global random command - - timer get drop give wear - "
                                                 "remove - load - cast leave - consume time")},
        {List::RoomEvent,
         named("RoomEvent",
               "global random command speech - reset enter drop - - - - - - - cast leave door login time")},
        {List::QuestType,
         named("QuestType", "find-object find-room find-mob kill-mob save-mob return-object clear-room")},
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
    for (const List fixed : {List::None, List::Direction, List::YesNo, List::Attach})
        lists.removeOne(fixed);
    return lists;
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

int numberOf(Direction direction)
{
    return int(std::ranges::find(directionsByNumber, direction) - directionsByNumber.begin());
}

std::optional<Direction> directionNumbered(int number)
{
    if (number < 0 || number >= std::ssize(directionsByNumber))
        return std::nullopt;
    return directionsByNumber[number];
}

} // namespace wj::circle
