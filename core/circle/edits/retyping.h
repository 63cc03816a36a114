#pragma once

#include "core/circle/edits/patches.h"

namespace wj::circle {

/// An object's or a quest's type, and what a trigger belongs to, decide what other numbers mean. As `column`
/// becomes `wanted`, this clears those, so that a weapon's dice do not become a wand's charges. What means
/// the same stays. It does nothing for any other column.
void followType(const World &world, RecordAddress address, const Column &column, int wanted,
                Patches &patches);

} // namespace wj::circle
