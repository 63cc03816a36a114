#pragma once

#include "core/world/document.h"

#include <QPalette>

class QLabel;
class QLayout;
class QPainter;
class QWidget;

/// What gives every view the same look: four gaps, two headings, cards, chips and a colour for each kind.
namespace wj {

namespace gap {
constexpr int tight = 4;    ///< between a label and what it names, or between chips
constexpr int row = 8;      ///< between rows, and between controls in a row
constexpr int margin = 12;  ///< inside a card, and round a page
constexpr int section = 16; ///< between sections
} // namespace gap

/// The name of what a page shows.
QFont titleFont(QFont font);
/// Small capitals, for the name of a section.
QFont sectionFont(QFont font);
/// One line in sectionFont() and a quiet colour, with a rule that runs on to the right.
QLabel *sectionHeading(const QString &text);
/// A rounded sheet in the base colour, on the window's. It gives `layout` its margins.
QWidget *cardOf(QLayout *layout);

/// For rules and outlines on the base colour.
QColor hairline(const QPalette &palette);
/// Reads as text on the palette's base, and on a chip of that colour.
QColor colourOf(RecordKind kind, const QPalette &palette);
/// A rounded tint of `colour`, on which to write a word in that colour or in that of text.
void paintChip(QPainter &painter, const QRectF &rect, const QColor &colour, const QPalette &palette);

} // namespace wj
