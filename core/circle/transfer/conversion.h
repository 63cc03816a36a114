#pragma once

#include "core/world/world.h"

namespace wj::circle {

/// A world of tbaMUD or CircleMUD 3.1, with its lines as `model` writes them. A derived game's is left alone.
World inDialectOf(const World &model, World world);

} // namespace wj::circle
