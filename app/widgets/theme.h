#pragma once

#include "core/check/problem.h"
#include "core/world/message.h"

#include <QPalette>

#include <functional>

class QWidget;

namespace wj {

/// Unknown follows the system.
void applyTheme(Qt::ColorScheme scheme);
QPalette paletteOf(Qt::ColorScheme scheme);
bool isDark(const QPalette &palette);
/// For a widget that keeps something in its palette's colours. `run` is called whenever they change.
void followPalette(QWidget *widget, std::function<void()> run);

/// `share` of `over` laid on `under`.
QColor mixed(const QColor &under, const QColor &over, double share);
// These all read as text on the palette's base.
QColor colourOf(Severity severity, const QPalette &palette);
QColor colourOf(Phrase::Colour colour, const QPalette &palette);
/// For telling curves apart, also with the common kinds of colour blindness.
QColor seriesColour(qsizetype index, const QPalette &palette);

} // namespace wj
