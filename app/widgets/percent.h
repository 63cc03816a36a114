#pragma once

#include <QString>

namespace wj {

/// Never rounds a possible outcome to 0%, or an uncertain one to 100%.
QString percentText(double chance);
/// For a fight, where the tiniest chances are mostly rounding.
QString winText(double chance);

} // namespace wj
