#include "app/drawing/world_picture.h"

#include "app/widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <limits>

namespace wj {
namespace {

constexpr QSizeF zonePitch(150, 88);
constexpr QSizeF zoneSize(122, 62);

/// Where a line from the middle of a zone's box leaves it, as a share of that line.
double shareInsideZone(QPointF line)
{
    return 0.5 / std::max(std::abs(line.x()) / zoneSize.width(), std::abs(line.y()) / zoneSize.height());
}

} // namespace

WorldPicture::WorldPicture(ZoneMap map) : m_map(std::move(map))
{
    for (int zone = 0; zone < m_map.zones.size(); ++zone) {
        m_bounds |= boxOf(zone);
        if (!m_map.zones.at(zone).isJoined && m_map.zones.size() > 1)
            m_unjoined |= boxOf(zone);
    }
    m_bounds.adjust(-20, m_map.joins.isEmpty() ? -50 : -20, 20, 20);
}

QRectF WorldPicture::boxOf(int zone) const
{
    const QPoint cell = m_map.zones[zone].cell;
    return {QPointF(cell.x() * zonePitch.width(), cell.y() * zonePitch.height()), zoneSize};
}

int WorldPicture::zoneAt(QPointF point) const
{
    for (int zone = 0; zone < m_map.zones.size(); ++zone) {
        if (boxOf(zone).contains(point))
            return zone;
    }
    return -1;
}

int WorldPicture::zoneTowards(int from, QPoint step) const
{
    int best = -1;
    std::pair least(std::numeric_limits<int>::max(), 0);
    for (int zone = 0; zone < m_map.zones.size(); ++zone) {
        const QPoint gap = m_map.zones[zone].cell - m_map.zones[from].cell;
        const int along = QPoint::dotProduct(gap, step);
        const int aside = std::abs(gap.x() * step.y() - gap.y() * step.x());
        // Sideways steps keep to their row while it lasts, and the others stop at every row.
        const std::pair distance = step.y() == 0 ? std::pair(aside, along) : std::pair(along, aside);
        if (along > 0 && distance < least) {
            best = zone;
            least = distance;
        }
    }
    return best;
}

void WorldPicture::draw(QPainter &painter, const QRectF &visible, const QPalette &palette, const Marks &marks,
                        FaceCache *cache) const
{
    const QTransform toPixels = painter.transform();
    const double scale = toPixels.m11();
    const QColor faint = mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.5);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    QList<ZoneMap::Join> marked;
    QSet<int> neighbours;
    for (const ZoneMap::Join &join : m_map.joins) {
        const int centre = marks.hovered >= 0 ? marks.hovered : marks.current;
        if (join.from == centre || join.to == centre) {
            marked.append(join);
            neighbours += {join.from, join.to};
        } else if (visible.intersects(boxOf(join.from) | boxOf(join.to))) {
            drawJoin(painter, toPixels, join, QPen(faint, std::max(1.0, 1.6 * scale)));
        }
    }
    const auto drawZones = [&](bool isNeighbour) {
        for (int zone = 0; zone < m_map.zones.size(); ++zone) {
            if (neighbours.contains(zone) == isNeighbour && visible.intersects(boxOf(zone)))
                drawFace(painter, pixelBoxOf(toPixels.mapRect(boxOf(zone))), scale,
                         faceOf(zone, palette, marks, isNeighbour), cache);
        }
    };
    drawZones(false);
    for (const ZoneMap::Join &join : std::as_const(marked))
        drawJoin(painter, toPixels, join,
                 QPen(palette.color(QPalette::Highlight), std::max(2.0, 2.6 * scale)));
    drawZones(true);
    if (!m_unjoined.isNull()) {
        painter.setFont(pictureFont(std::clamp(qRound(16 * scale), 11, 24), true));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(
            toPixels.map(QPointF(std::max(m_unjoined.left(), visible.left() + 10), m_unjoined.top() - 14)),
            Tr::tr("Joined to no other zone"));
    }
    painter.restore();
}

void WorldPicture::drawJoin(QPainter &painter, const QTransform &toPixels, const ZoneMap::Join &join,
                            const QPen &pen) const
{
    const QLineF middles(boxOf(join.from).center(), boxOf(join.to).center());
    const double inside = shareInsideZone(middles.p2() - middles.p1());
    const QLineF line = toPixels.map(QLineF(middles.pointAt(inside), middles.pointAt(1 - inside)));
    painter.setPen(pen);
    painter.drawLine(line);
    if (join.exitsBack > 0)
        return;
    const QLineF unit = line.unitVector();
    const QPointF along = QPointF(unit.dx(), unit.dy()) * std::max(6.0, 12 * toPixels.m11());
    const QPointF across = QPointF(-along.y(), along.x()) / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{line.p2(), line.p2() - along + across, line.p2() - along - across});
}

BoxFace WorldPicture::faceOf(int zone, const QPalette &palette, const Marks &marks, bool isNeighbour) const
{
    const ZoneMap::Zone &shown = m_map.zones[zone];
    const QColor base = palette.color(QPalette::Base);
    const QColor text = palette.color(QPalette::Text);
    const QColor accent = palette.color(QPalette::Highlight);
    BoxFace face{.key = (shown.hasStart ? u"★ "_s : QString()) + printable(shown.key),
                 .name = printable(shown.name),
                 .fill = mixed(base, text, 0.06),
                 .edge = mixed(base, text, 0.45),
                 .ink = text,
                 .edgeWidth = zone == marks.current ? 2.5 : 1,
                 .isDashed = !shown.isEnabled};
    if (isNeighbour || zone == marks.current || zone == marks.hovered) {
        face.fill = mixed(base, accent, zone == marks.current ? 0.24 : 0.12);
        face.edge = accent;
    } else if (shown.hasStart) {
        face.fill = mixed(base, seriesColour(2, palette), 0.16);
        face.edge = seriesColour(2, palette);
    }
    if (marks.found && marks.found->contains(zone))
        face.fill = mixed(base, QColor(0xf0c000), 0.36);
    else if (marks.found)
        face.ink = mixed(base, text, 0.55);
    return face;
}

} // namespace wj
