#pragma once

#include "core/table/cell_rules.h"

namespace wj::wolfmud {

/// A cell is a field as written, with its `@REF`s, or one key of a list of settings, as in `Health.MAXIMUM`.
const table::CellRules &cellRules();

} // namespace wj::wolfmud
