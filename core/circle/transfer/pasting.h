#pragma once

#include "core/circle/transfer/zones.h"

namespace wj::circle {

/// Gives the records vnums of the zone at `near`, and has what they say of each other follow. With `shift`
/// they are a whole zone, and keep their offsets.
Result<transfer::Plan> pasteRecords(const World &world, const transfer::Clip &clip, RecordAddress near,
                                    const ZoneShift *shift = nullptr);

} // namespace wj::circle
