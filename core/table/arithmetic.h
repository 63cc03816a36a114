#pragma once

#include "core/table/cell_rules.h"

namespace wj::table {

/// Whether typed text changes a number instead of replacing it: `+=5`, `-=10%`, `*=1.5` or `/=2`.
bool isArithmetic(const QString &text);

/// Gives each such cell the result for the value that it shows: a number, dice such as `2d6+1`, or a sum such
/// as `2+4`. Whole numbers stay whole. A bare `+5` or `*2` for any of those is refused, as it could mean
/// either.
Result<QList<NewText>> workedOut(const World &world, QList<NewText> cells);

} // namespace wj::table
