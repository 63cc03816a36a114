#pragma once

#include "core/world/pins.h"

namespace wj {

Result<Edit> setPin(const World &world, const Pin &pin);
Result<Edit> removePin(const World &world, RecordAddress room);
/// A new location in `zone`, named after what the cell holds and pinned to it.
Result<Created> describeCell(const World &world, DocumentId zone, DocumentId map, MapPosition position);

} // namespace wj
