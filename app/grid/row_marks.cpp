#include "app/grid/row_marks.h"

#include <QPainter>
#include <QPainterPath>

namespace wj {
namespace {

constexpr QColor linkColour(0x00, 0x83, 0x8f);
constexpr QColor lockColour(0xd8, 0x43, 0x15);
constexpr QColor textColour(0x28, 0x5b, 0xd4);

/// Shapes are for a disc of radius 1.
void drawRowBadge(QPainter &painter, QPointF centre, double radius, QColor colour, const QPainterPath &shape)
{
    painter.setPen(QPen(Qt::white, radius < 5 ? 1 : 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    if (radius >= 5)
        painter.fillPath(QTransform::fromScale(radius, radius).map(shape).translated(centre), Qt::white);
}

QPainterPath shapeOf(const QList<QPolygonF> &outlines)
{
    QPainterPath path;
    for (const QPolygonF &outline : outlines) {
        path.addPolygon(outline);
        path.closeSubpath();
    }
    return path;
}

} // namespace

void drawRows(QPainter &painter, CellPlane plane, const QRectF &visible, const rows::Effects &rows,
              MapPosition cursor, const std::function<QPoint(QPoint)> &carried)
{
    static const QPainterPath arrow =
        shapeOf({{{-0.6, -0.17}, {0, -0.17}, {0, -0.55}, {0.68, 0}, {0, 0.55}, {0, 0.17}, {-0.6, 0.17}}});
    static const QPainterPath padlock = shapeOf(
        {QRectF(-0.48, -0.12, 0.96, 0.68), QRectF(-0.32, -0.62, 0.64, 0.5), QRectF(-0.15, -0.45, 0.3, 0.33)});
    const double radius = std::clamp(plane.side * 0.36, 3.0, 11.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const rows::Effect &effect : rows.all()) {
        const bool leadsHere = effect.link && !effect.leavesMap && effect.link->target.z == cursor.z;
        const bool isHere = effect.position.z == cursor.z;
        const QRectF area = plane.areaOf(carried(effect.position.cell));
        if (leadsHere && (effect.position == cursor || visible.contains(effect.link->target.cell))) {
            const QPointF end = plane.areaOf(carried(effect.link->target.cell)).center();
            painter.setBrush(Qt::NoBrush);
            for (const QPen &pen : {QPen(Qt::white, 4), QPen(linkColour, 2)}) {
                painter.setPen(pen);
                painter.drawEllipse(end, radius, radius);
                if (isHere && (effect.position == cursor || effect.link->target == cursor))
                    painter.drawLine(area.center(), end);
            }
        }
        if (!isHere || !visible.contains(carried(effect.position.cell)))
            continue;
        const bool isLocked = !effect.lock.text().isEmpty();
        const bool isLinked = effect.link || effect.isTeleport;
        if (!effect.description.isEmpty() || (!isLocked && !isLinked)) {
            painter.setPen(QPen(Qt::white, 1));
            painter.setBrush(textColour);
            painter.drawPolygon(QPolygonF{area.topRight(), area.topRight() - QPointF(1.6 * radius, 0),
                                          area.topRight() + QPointF(0, 1.6 * radius)});
        }
        if (isLinked)
            drawRowBadge(painter, area.bottomRight() - QPointF(radius, radius) * 0.8, radius, linkColour,
                         arrow);
        if (isLocked)
            drawRowBadge(painter, area.bottomLeft() + QPointF(radius, -radius) * 0.8, radius, lockColour,
                         padlock);
    }
    painter.restore();
}

QStringList summaryOf(const rows::Effect &effect)
{
    QStringList parts;
    if (effect.link) {
        const QString target = rows::placeText(effect.link->target);
        parts.append((effect.isTeleport ? Tr::tr("Teleport to %1")
                      : effect.isPortal ? Tr::tr("Portal to %1")
                                        : Tr::tr("Link to %1"))
                         .arg(effect.leavesMap
                                  ? Tr::tr("%1 of map %2").arg(target).arg(effect.link->number.map)
                                  : target));
    }
    if (const QString demands = effect.demands(); !demands.isEmpty())
        parts.append(Tr::tr("Lock: %1").arg(printable(demands)));
    if (!effect.description.isEmpty())
        parts.append(printable(effect.description.simplified().left(80)));
    return parts;
}

} // namespace wj
