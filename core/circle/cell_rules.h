#pragma once

#include "core/table/cell_rules.h"

namespace wj::circle {

/// A cell is one value, named as FieldPath names it. Choices and flags read as their names.
const table::CellRules &cellRules();

} // namespace wj::circle
