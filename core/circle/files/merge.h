#pragma once

#include "core/circle/files/kinds.h"
#include "core/text/merge.h"

namespace wj::circle {

/// By record, block and value. Resets go by whole chains, and an index by its names.
Merged mergeWorldFiles(Kind kind, const Versions<QByteArray> &files);

} // namespace wj::circle
