#pragma once

#include "core/world/game.h"

namespace wj::circle {

std::shared_ptr<const AtlasRules> atlasRulesOf(const World &world);

} // namespace wj::circle
