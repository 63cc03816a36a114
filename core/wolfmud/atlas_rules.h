#pragma once

#include "core/world/game.h"

namespace wj::wolfmud {

std::shared_ptr<const AtlasRules> atlasRulesOf(const World &world);

} // namespace wj::wolfmud
