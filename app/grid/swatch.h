#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"

#include <QComboBox>

namespace wj {

constexpr int swatchSide = 22;

/// A small picture of cells that start at 0,0, in the widget's theme.
QIcon swatchOf(const Cells &cells, const Legend &legend, const QFont &font, const QWidget &widget,
               int size = swatchSide);

/// A choice among the legend's glyphs, but for void.
QComboBox *glyphBox(const QString &name, const Legend &legend, const QFont &font, Glyph chosen);
Glyph glyphIn(const QComboBox *box);

} // namespace wj
