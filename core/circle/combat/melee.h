#pragma once

#include "core/balance/combat_rules.h"
#include "core/dice/distribution.h"

namespace wj::circle {

/// A mobile or a player as the server holds one, with all that it wears.
struct Fighter
{
    dice::Distribution hitPoints = dice::Distribution(); ///< above 0
    dice::Distribution damageDice = dice::Distribution();
    int damageBonus = 0;
    int thac0 = 20;
    int armour = 100; ///< in tenths of a class
    int strength = 11;
    int strengthOver18 = 0;
    int dexterity = 11;
    int intelligence = 11;
    int wisdom = 11;
    bool hasSanctuary = false;
    bool isAsleep = false;

    /// A d20 hits if attack less the roll is at most the other's defence.
    int attack() const;
    int defence() const;
    /// What is added to its dice.
    int addedDamage() const;
};

/// Grows with how long it lasts and how hard it hits. Only its ratio to another's means anything.
double fightingStrength(const Fighter &fighter);

/// `a` attacks `b`, and they swing in turn until one has no hit points and so stops fighting.
Result<balance::Fight> melee(const Fighter &a, const Fighter &b, const std::stop_token &stop = {});

} // namespace wj::circle
