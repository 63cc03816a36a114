#pragma once

#include "core/balance/combat_rules.h"

namespace wj::wolfmud {

std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world);

} // namespace wj::wolfmud
