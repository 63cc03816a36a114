#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

#include <QHash>

namespace wj {

/// Both ends included, each cell touching the one before.
QList<QPoint> cellsBetween(QPoint from, QPoint to);

Cells rectangleShape(QRect box, bool isFilled, Glyph glyph);
Cells ellipseShape(QRect box, bool isFilled, Glyph glyph);
/// Walls round a floor.
Cells roomShape(QRect box, Glyph wall, Glyph floor);

/// The cells like `start` that can be reached from it north, south, east and west. Absent cells are never
/// part of it.
Cells connectedCells(const Level &level, QPoint start);
Cells cellsHolding(const Level &level, Glyph glyph);
/// The cells with any of these traits.
Cells cellsWith(const Level &level, const Legend &legend, QFlags<LegendEntry::Trait> traits);
/// The cells that exist inside `box`.
Cells cellsIn(const Level &level, QRect box);
QHash<Glyph, qint64> glyphCounts(const Level &level);

} // namespace wj
