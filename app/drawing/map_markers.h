#pragma once

#include "core/map/spawns/spawns.h"

#include <QRectF>

class QPainter;

namespace wj {

/// Where cells lie on a painter's device.
struct CellPlane
{
    QPointF origin;
    double side = 1;

    QRectF areaOf(QPoint cell) const { return {origin + QPointF(cell) * side, QSizeF(side, side)}; }
};

QString labelOf(const SpawnPoint &point);
/// Lairs, then each boss and artifact with its radius and name. `chosen` stands out.
void drawSpawns(QPainter &painter, CellPlane plane, const LevelSpawns &spawns, int chosen = -1);
void drawPin(QPainter &painter, const QRectF &cell);

} // namespace wj
