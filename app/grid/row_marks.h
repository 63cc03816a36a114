#pragma once

#include "app/drawing/map_markers.h"
#include "core/map/rows/effects.h"

namespace wj {

/// Badges on the cells of level `z` that have rows, and an arrow for the link of the cell at `cursor`.
/// `carried` says where a cell is being dragged to.
void drawRows(QPainter &painter, CellPlane plane, const QRectF &visible, const rows::Effects &rows,
              MapPosition cursor, const std::function<QPoint(QPoint)> &carried);
/// Its link, its lock and the start of its description.
QStringList summaryOf(const rows::Effect &effect);

} // namespace wj
