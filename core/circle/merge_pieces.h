#pragma once

#include "core/changes/piece.h"
#include "core/circle/files/world_file.h"

namespace wj::circle {

/// A file is records, or chains of resets; those are blocks of lines; and those are values.
/// Both must outlive the pieces.
changes::Piece cutFile(const World &world, const WorldFile &file);

/// What a reset loads, or null if it is no load.
const Cell *thingLoadedBy(const Record &reset);

} // namespace wj::circle
