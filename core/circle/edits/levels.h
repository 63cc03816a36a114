#pragma once

#include "core/world/world.h"

/// A mobile's numbers as the game's own editor rolls them from its level.
namespace wj::circle {

Result<Edit> rollForLevel(const World &world, RecordAddress mob);
/// Whether nobody has chosen its numbers: they are still those of its level, or of a new mobile.
bool followsLevel(const World &world, RecordAddress mob);

} // namespace wj::circle
