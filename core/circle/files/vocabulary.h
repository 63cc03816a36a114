#pragma once

#include "core/text/result.h"
#include "core/world/direction.h"

#include <QStringList>

#include <array>
#include <optional>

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
/// Those in which derived games have names of their own.
QList<List> extensibleLists();
constexpr int highestNamed = 999;

/// A *meaning* is the number that tbaMUD has for something. This gives it for a stock name, or for a way in
/// which games' sources spell that name, and otherwise -1.
int meaningOfName(List list, const QString &name);
/// A name that gives this meaning, even where the stock name is a gap.
QString spellingOf(List list, int meaning);
/// Only its letters and digits, in lower case, so that `NO_MOB`, `!mob` and `no-mob` compare equal.
QString folded(const QString &name);

/// What one number of a list is in one game.
struct Term
{
    enum Origin : quint8 { Stock, Guess, Source, User };

    QString name; ///< empty for a gap, and for a flag that is the server's own
    int meaning = -1;
    Origin origin = Stock;
    bool operator==(const Term &) const = default;
};
using Terms = QList<Term>;

struct Column;
class Values;

/// What one game calls its numbers, and what they mean. It starts as tbaMUD's.
class Vocabulary
{
public:
    Vocabulary();
    const Terms &terms(List list) const { return m_terms[int(list)]; }
    void setTerms(List list, const Terms &terms);
    /// For a game that reads a mask of affects as CircleMUD does, one lower than the names have them.
    void lowerMasks() { m_hasLowerMasks = true; }
    /// See Lore::shiftsAffects.
    void setShiftsAffects(std::optional<bool> shifts) { m_shiftsAffects = shifts; }

    /// Only what changes how a file is read: the types of objects, and the directions.
    Vocabulary numbering() const;
    bool operator==(const Vocabulary &) const = default;

    /// By number, as they are shown. A gap is empty, and a guess reads `8 (air?)`.
    const QStringList &names(List list) const { return m_names[int(list)]; }
    /// The same for the value that is written so.
    QStringList names(const Column &column, QByteArrayView written) const;
    /// The name, or else the number.
    QString nameOf(List list, int number) const;
    /// Takes a number, a name as it is shown, or any spelling of what it means.
    std::optional<qint64> numberNamed(const Column &column, QByteArrayView written,
                                      const QString &word) const;
    /// Whether the list is known to be whole, so that any other number is a mistake.
    bool isClosed(List list) const;

    /// These give -1 for none.
    int meaningOf(List list, int number) const { return terms(list).value(number).meaning; }
    int numberFor(List list, int meaning) const;
    int meaningIn(const Values &values, const Column &choice) const;
    /// How much higher the bits that are read from these words are than the list's numbers.
    int offsetOf(const Column &column, QByteArrayView written) const;
    /// Whether it is not known which flags letters would stand for in these words.
    bool doubtsLetters(const Column &column, QByteArrayView written) const;
    /// Whether a flag with this meaning is set.
    bool has(const Values &values, const Column &flags, int meaning) const;

    /// By the number after an exit's `D`. A game may have more than the compass has.
    std::optional<Direction> directionAt(int number) const;
    int numberOf(Direction direction) const;
    /// Whether a door of this kind is not shown to players.
    bool hidesDoor(int kind) const;
    /// Whether the object has the wear flag that suits this slot.
    bool suits(const Values &object, int slot) const;

private:
    bool hasLearntAffects() const;
    /// Whether the first affect is unused and the second is blindness, as in tbaMUD.
    bool skipsFirstAffect() const;

    std::array<Terms, int(List::QuestFlag) + 1> m_terms;
    std::array<QStringList, int(List::QuestFlag) + 1> m_names;
    bool m_hasLowerMasks = false;
    std::optional<bool> m_shiftsAffects;
};

/// How a shop spells each type of object.
const QByteArrayList &tradeNames();
/// The last keyword that a drink needs, by liquid.
const QStringList &drinkKeywords();

// The rest are meanings, which a Vocabulary turns into a game's own numbers.

constexpr int firstDiagonal = 6;
constexpr int compassPoints = 10;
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
    Other = 12,
    Container = 15,
    Note = 16,
    Drink = 17,
    Key = 18,
    Food = 19,
    Money = 20,
    Fountain = 23,
};
constexpr int standingPosition = 8;
constexpr int takeBit = 0;
constexpr int wieldBit = 13;
constexpr int specBit = 0;
constexpr int sentinelBit = 1;
constexpr int npcBit = 3;
constexpr int reservedMobBit = 19;
constexpr int lightSlot = 0;
constexpr int wieldSlot = 16;
constexpr int heldSlot = 17;

} // namespace wj::circle
