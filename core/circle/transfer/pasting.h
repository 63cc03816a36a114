#pragma once

#include "core/edits/transfer.h"

namespace wj::circle {

/// Gives the records vnums of the zone at `near`, and has what they say of each other follow.
Result<transfer::Plan> pasteRecords(const World &world, const transfer::Clip &clip, RecordAddress near);

} // namespace wj::circle
