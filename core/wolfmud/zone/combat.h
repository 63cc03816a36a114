#pragma once

#include "core/dice/distribution.h"
#include "core/wolfmud/zone/zone.h"
#include "core/world/game.h"

namespace wj::wolfmud {

/// One entry of Holding, Wearing or Wielding, and what the game makes of it at load.
struct Equipment
{
    enum State { InUse, NotCarried, NoBody, Unsuitable, NoFreeSlot };

    QString field;
    QString ref;
    int record = -1;
    State state = InUse;
};
QList<Equipment> equipmentOf(const Zone &zone, int record);

/// How many of each part of a body.
using Slots = QHash<QString, qint64>;
Slots slotsIn(const QString &list);
/// Takes the parts that the item's field `needs` lists, such as Wieldable, if enough are free.
Equipment::State takeParts(const Zone &zone, int item, QStringView needs, Slots &free);
/// Wields the item or else wears it, if enough parts are free.
bool takeUp(const Zone &zone, int item, Slots &free);

/// Keeps sums of authors' armour and damage far from overflow.
constexpr qint64 largestCombatNumber = 1'000'000'000'000;

/// WolfMUD's damage: `fixed`, plus an even roll from 0 to `random`.
struct Damage
{
    qint64 fixed = 1;
    qint64 random = 0;

    /// As the Damage field spells it: `2+2`.
    QString fieldText() const;
    /// The same roll in dice notation: `d3+1`.
    QString diceText() const;
    bool operator==(const Damage &) const = default;
};

struct Conversion
{
    Damage damage;
    bool isExact = false;
};
/// The Damage that rolls most like `dice`: the same mean to within a half, and the nearest spread.
Conversion nearestDamage(const dice::Distribution &dice);

/// Nothing unless a Damage value is dice, which the game would misread, and they are quick to work out.
std::optional<Conversion> damageFromDice(const QString &value);

struct Fighter
{
    qint64 health = 1;
    qint64 armour = 0;
    Damage damage;

    static Fighter newPlayer() { return {30, 10, {2, 2}}; }
    /// Counts what it wears and wields, but not what it holds.
    static Fighter from(const Zone &zone, int record);

    // Sums of parts, which may deal less than the game's least damage until with() puts them together.
    static Fighter nothing() { return {0, 0, {0, 0}}; }
    /// A mobile, and as much of its own gear as fits on the parts that are free.
    static Fighter sumOf(const Zone &zone, int record, const Slots &free);
    /// Adds one record's Armour and Damage.
    void add(const Zone &zone, int record);
    Fighter with(const Fighter &gear) const;

    bool operator==(const Fighter &) const = default;
};

/// The chance that the next blow is `a`'s.
double blowChance(const Fighter &a, const Fighter &b);

constexpr std::chrono::seconds blowInterval{3};

struct Duel
{
    double firstWins = 0;
    double blows = 0;      ///< expected
    double healthLeft = 0; ///< the first fighter's, expected, with 0 for a loss
};
/// Exact, for a fight to the death with no healing. Refuses when there is so much health that it would be
/// slow, unless one side has no chance to speak of.
Result<Duel> duel(const Fighter &a, const Fighter &b, const std::stop_token &stop = {});

/// Its Damage as the game rolls it or, where dice were typed there, those dice beside the nearest Damage.
RecordDice diceOf(const Zone &zone, int record);

} // namespace wj::wolfmud
