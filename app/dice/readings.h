#pragma once

#include "core/balance/combat_rules.h"
#include "core/world/game.h"

namespace wj {

/// Nothing unless the world's game has a spelling of its own in this text.
inline std::optional<balance::TwoReadings> readingsOf(const World &world, const QString &text)
{
    const auto rules = world.game().makeCombatRules(world);
    return rules ? rules->readingsOf(text) : std::nullopt;
}

inline QString diceMeant(const World &world, const QString &text)
{
    const auto readings = readingsOf(world, text);
    return readings ? readings->taken : text;
}

} // namespace wj
