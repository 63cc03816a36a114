#pragma once

#include "core/text/result.h"
#include "core/world/direction.h"

#include <QStringList>

namespace wj::circle {

/// The lists that give numbers and flag bits their names.
enum class List : quint8 {
    None,
    RoomFlag,
    Sector,
    Direction,
    Door,
    DoorState,
    MobFlag,
    Affect,
    Position,
    Sex,
    Attack,
    ObjectType,
    ObjectFlag,
    Wear,
    ContainerFlag,
    Apply,
    Liquid,
    Spell,
    YesNo,
    ZoneFlag,
    ResetMode,
    Slot,
    ShopFlag,
    Customer,
    Temper,
    Attach,
    MobEvent,
    ObjectEvent,
    RoomEvent,
    QuestType,
    QuestFlag,
};

/// tbaMUD's names, by number. They are the game's own terms, so they are not translated. A gap is empty.
const QStringList &stockNames(List list);
/// What the dialect jar calls the list.
QString nameOfList(List list);
/// Those that derived games lengthen.
QList<List> extensibleLists();

/// How a shop spells each type of object.
const QByteArrayList &tradeNames();
/// The last keyword that a drink needs, by liquid.
const QStringList &drinkKeywords();

/// By the number after an exit's `D`.
constexpr std::array directionsByNumber{
    Direction::North, Direction::East,      Direction::South,     Direction::West,      Direction::Up,
    Direction::Down,  Direction::NorthWest, Direction::NorthEast, Direction::SouthEast, Direction::SouthWest};
constexpr int firstDiagonal = 6;
int numberOf(Direction direction);
std::optional<Direction> directionNumbered(int number);

enum DoorState { Open, Closed, Locked };
enum Attach { ToMob, ToObject, ToRoom };
enum ObjectType {
    Light = 1,
    Scroll = 2,
    Wand = 3,
    Staff = 4,
    Weapon = 5,
    Furniture = 6,
    Armour = 9,
    Potion = 10,
    Container = 15,
    Note = 16,
    Drink = 17,
    Food = 19,
    Money = 20,
    Fountain = 23,
};
constexpr int takeBit = 0;
constexpr int npcBit = 3;
constexpr int reservedMobBit = 19;
constexpr int lightSlot = 0;
constexpr int wieldSlot = 16;
constexpr int heldSlot = 17;
/// The wear flag that suits each equipment slot. A light needs only to be taken.
constexpr std::array wearBitOfSlot{0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 14};

} // namespace wj::circle
