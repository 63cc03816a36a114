#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// Adds a file to its folder's index, in order of number, unless it is there or its kind has none in this
/// world.
Edit listFile(const World &world, DocumentId file);
/// Moves a file to where the indexes would have it if it were named for this number.
Edit listAsNumber(const World &world, DocumentId file, int number);
/// Has the indexes follow a file that was renamed or, with no `to`, deleted.
Edit relistFile(const World &world, DocumentId from, DocumentId to);

} // namespace wj::circle
