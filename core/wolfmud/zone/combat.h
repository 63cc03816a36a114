#pragma once

#include "core/dice/distribution.h"
#include "core/wolfmud/zone/zone.h"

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
    bool operator==(const Fighter &) const = default;
};

/// The chance that the next blow is `a`'s.
double blowChance(const Fighter &a, const Fighter &b);

constexpr std::chrono::seconds blowInterval{3};

struct Duel
{
    double firstWins = 0;
    double blows = 0; ///< expected
};
/// Exact, for a fight to the death with no healing. Refuses when both have so much health that it would be
/// slow.
Result<Duel> duel(const Fighter &a, const Fighter &b, const std::stop_token &stop = {});

} // namespace wj::wolfmud
