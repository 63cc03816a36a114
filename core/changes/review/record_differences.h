#pragma once

#include "core/changes/review/difference.h"
#include "core/world/world.h"

namespace wj::review {

/// `now` has the same records as the world's file, by which they are named. `before` has the files
/// that records came from.
Differences recordDifferences(const World &world, DocumentId file, const RecordFile &was,
                              const RecordFile &now, const World &before, const Relocations &relocations);

} // namespace wj::review
