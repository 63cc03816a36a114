#pragma once

#include "core/check/problem.h"
#include "core/world/message.h"

#include <QPalette>

namespace wj {

/// Unknown follows the system.
void applyTheme(Qt::ColorScheme scheme);
QPalette paletteOf(Qt::ColorScheme scheme);
bool isDark(const QPalette &palette);

/// `share` of `over` laid on `under`.
QColor mixed(const QColor &under, const QColor &over, double share);
// These all read as text on the palette's base.
QColor colourOf(Severity severity, const QPalette &palette);
QColor colourOf(Phrase::Colour colour, const QPalette &palette);
/// For telling curves apart, also with the common kinds of colour blindness.
QColor seriesColour(qsizetype index, const QPalette &palette);

} // namespace wj
