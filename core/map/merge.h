#pragma once

#include "core/text/merge.h"

namespace wj {

/// Merges by level and absolute cell, so both sides may paint one row, and either may grow a level. Two sides
/// conflict where they paint one cell, or where one moves, cuts or deletes cells that the other changes.
Merged mergeMaps(const Versions<QByteArray> &files);

} // namespace wj
