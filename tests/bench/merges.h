#pragma once

#include "core/world/world.h"

namespace wj::bench {

/// Processor milliseconds to merge a square level of about this many cells, into which one side inserted a
/// column, and on which the other painted. Infinite if the result is not that of making both changes.
double mergeReshapedLevel(int cells);
/// Likewise a zone with this many equal resets, of which each side moved one.
double mergeEqualResets(int resets);
/// Likewise a zone of this many rooms, which one side renumbered while the other renamed one.
double mergeRenumberedRooms(int rooms);

/// Prints the time to merge versions of tbaMUD's stock world.
void benchStockMerges(const World &stock);

} // namespace wj::bench
