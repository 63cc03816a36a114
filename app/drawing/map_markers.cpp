#include "app/drawing/map_markers.h"

#include "core/text/result.h"

#include <QPainter>
#include <QSet>

namespace wj {
namespace {

constexpr QColor bossColour(0xc6, 0x28, 0x28);
constexpr QColor artifactColour(0x00, 0x6e, 0x8a);

QColor translucent(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QRectF sightOf(const QPainter &painter)
{
    return painter.worldTransform().inverted().mapRect(QRectF(painter.viewport())).adjusted(-4, -4, 4, 4);
}

/// Upright and level lines are filled as boxes, which is several times quicker than stroking them.
void drawBar(QPainter &painter, const QLineF &line, double width)
{
    static const QColor colour = bossColour.lighter(120);
    painter.fillRect(QRectF(line.p1(), line.p2()).adjusted(-width / 2, -width / 2, width / 2, width / 2),
                     colour);
}

void drawLair(QPainter &painter, CellPlane plane, const QList<QPoint> &lair, bool isChosen)
{
    const QSet<QPoint> cells(lair.begin(), lair.end());
    const QRectF sight = sightOf(painter);
    for (const QPoint cell : cells) {
        const QRectF area = plane.areaOf(cell);
        if (!sight.intersects(area))
            continue;
        painter.fillRect(area, translucent(bossColour, isChosen ? 90 : 60));
        for (const auto &[side, edge] : {std::pair(QPoint(0, -1), QLineF(area.topLeft(), area.topRight())),
                                         {{0, 1}, {area.bottomLeft(), area.bottomRight()}},
                                         {{-1, 0}, {area.topLeft(), area.bottomLeft()}},
                                         {{1, 0}, {area.topRight(), area.bottomRight()}}}) {
            if (!cells.contains(cell + side))
                drawBar(painter, edge, plane.side < 7 ? 1 : 2);
        }
    }
}

void drawRadius(QPainter &painter, CellPlane plane, const SpawnPoint &point)
{
    const double reach = point.radius * plane.side;
    const QRectF box = plane.areaOf(*point.cell).adjusted(-reach, -reach, reach, reach) & sightOf(painter);
    constexpr int dash = 7;
    for (int along = 0; along < box.width(); along += 2 * dash) {
        for (const double y : {box.top(), box.bottom()})
            drawBar(painter, {box.left() + along, y, std::min(box.left() + along + dash, box.right()), y}, 2);
    }
    for (int along = 0; along < box.height(); along += 2 * dash) {
        for (const double x : {box.left(), box.right()})
            drawBar(painter, {x, box.top() + along, x, std::min(box.top() + along + dash, box.bottom())}, 2);
    }
}

/// A crown for a boss, and a gem for an artifact.
void drawBadge(QPainter &painter, QPointF centre, double radius, bool isArtifact, bool isChosen)
{
    static const QPolygonF crown{{-0.6, -0.4}, {-0.28, -0.02}, {0, -0.58},   {0.28, -0.02},
                                 {0.6, -0.4},  {0.46, 0.42},   {-0.46, 0.42}};
    static const QPolygonF gem{{0, -0.62}, {0.5, 0}, {0, 0.62}, {-0.5, 0}};
    painter.setPen(isChosen ? QPen(QColor(0xffd400), 3) : QPen(Qt::white, 1.5));
    painter.setBrush(isArtifact ? artifactColour : bossColour);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(
        QTransform::fromScale(radius, radius).map(isArtifact ? gem : crown).translated(centre));
}

} // namespace

QString labelOf(const SpawnPoint &point)
{
    return printable(point.isArtifact ? Tr::tr("Artifact %1").arg(point.name) : point.name);
}

void drawSpawns(QPainter &painter, CellPlane plane, const LevelSpawns &spawns, int chosen)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; const SpawnPoint &point : spawns.points) {
        drawLair(painter, plane, point.lair, index++ == chosen);
        if (point.cell && point.radius > 0)
            drawRadius(painter, plane, point);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = std::clamp(plane.side * 0.48, 6.0, 22.0);
    QHash<QPoint, int> labelsAt;
    for (int index = 0; index < spawns.points.size(); ++index) {
        const SpawnPoint &point = spawns.points[index];
        if (!point.cell)
            continue;
        const QPointF centre = plane.areaOf(*point.cell).center();
        if (!sightOf(painter).adjusted(-110, -30, 110, 90).contains(centre))
            continue;
        drawBadge(painter, centre, radius, point.isArtifact, index == chosen);
        if (plane.side < 7 && index != chosen)
            continue;
        const QString text = painter.fontMetrics().elidedText(labelOf(point), Qt::ElideRight, 200);
        const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height());
        const QRectF label(
            centre - QPointF(size.width() / 2, radius + 2 + size.height() * ++labelsAt[*point.cell]), size);
        painter.setBrush(translucent(point.isArtifact ? artifactColour : bossColour, 225));
        painter.drawRoundedRect(label, 3, 3);
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, text);
    }
    painter.restore();
}

void drawPin(QPainter &painter, const QRectF &cell)
{
    const double radius = std::clamp(cell.width() / 5, 3.0, 8.0);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(0xd81b60));
    painter.drawEllipse(cell.topLeft() + QPointF(radius, radius) * 0.8, radius, radius);
}

} // namespace wj
