#include "app/drawing/graph_picture.h"

#include "app/widgets/theme.h"

#include <QPainter>

namespace wj {
namespace {

constexpr QSizeF pitch(164, 104);
constexpr QSizeF roomSize(104, 52);
constexpr double labelHeight = 14;

QFont fontOf(int pixels, bool isBold = false)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// From green through yellow to red.
QColor dangerColour(double danger)
{
    return QColor::fromHsvF(float(1 - danger) / 3, 0.85F, 0.9F);
}

QPointF headingOf(Direction direction)
{
    return direction == Direction::Up     ? QPointF(0, -1)
           : direction == Direction::Down ? QPointF(0, 1)
                                          : QPointF(stepOf(direction));
}

QString levelMark(Direction direction)
{
    return direction == Direction::Up ? u"▲"_s : direction == Direction::Down ? u"▼"_s : QString();
}

QPointF tipOfStub(QPoint cell, Direction direction)
{
    const QPointF heading = headingOf(direction);
    return GraphPicture::portOf(GraphPicture::boxAt(cell), direction) + heading * (heading.y() == 0 ? 4 : 8);
}

} // namespace

QString GraphPicture::Way::label() const
{
    const QString target =
        link.exit.target == link.room ? u"↻"_s : link.exit.label + (isBroken() ? u" ?"_s : QString());
    return QFontMetricsF(fontOf(10))
        .elidedText(levelMark(link.exit.direction) + printable(target), Qt::ElideMiddle, 124);
}

QRectF GraphPicture::Way::labelBox() const
{
    if (link.form != Link::Stub)
        return {};
    const QPointF heading = headingOf(link.exit.direction);
    const QSizeF size(QFontMetricsF(fontOf(10)).horizontalAdvance(label()) + 6, labelHeight);
    // Up and down lean outwards, clear of a north or south stub beside them.
    const double lean = stepOf(link.exit.direction).isNull() ? -heading.y() * (size.width() / 2 - 8)
                                                             : heading.x() * size.width() / 2;
    QRectF box(QPointF(), size);
    box.moveCenter(tipOfStub(from, link.exit.direction) + QPointF(lean, heading.y() * size.height() / 2));
    return box;
}

QPainterPath GraphPicture::Way::path() const
{
    const Direction direction = link.exit.direction;
    const QPointF start = portOf(boxAt(from), direction);
    const QPointF end =
        link.form == Link::Stub ? tipOfStub(from, direction) : portOf(boxAt(to), opposite(direction));
    QPainterPath path(start);
    if (link.form == Link::Curved)
        path.cubicTo(start + headingOf(direction) * 40, end - headingOf(direction) * 40, end);
    else
        path.lineTo(end);
    return path;
}

GraphPicture::GraphPicture(const RoomGraph &graph, const RoomCells &cells)
{
    m_rooms.reserve(graph.rooms.size());
    for (const auto &[id, outline, exits] : graph.rooms) {
        m_rooms.append(
            {id, cells[id], printable(outline.key), printable(outline.name), outline.isStart, outline.tint});
        m_bounds |= m_rooms.last().box();
    }
    const QList<Link> links = linksOf(graph, cells);
    m_ways.reserve(links.size());
    for (const Link &link : links) {
        Way way{link, cells[link.room], cells.value(link.exit.target)};
        const QRectF label = way.labelBox();
        way.bounds = way.path().controlPointRect().adjusted(-10, -10, 10, 10) | label;
        m_bounds |= label;
        m_ways.append(way);
    }
    m_bounds.adjust(-16, -16, 16, 16);
}

QRectF GraphPicture::boxAt(QPoint cell)
{
    return {QPointF(cell.x() * pitch.width() - roomSize.width() / 2,
                    cell.y() * pitch.height() - roomSize.height() / 2),
            roomSize};
}

QPoint GraphPicture::cellAt(QPointF point)
{
    return {qRound(point.x() / pitch.width()), qRound(point.y() / pitch.height())};
}

QPointF GraphPicture::portOf(const QRectF &box, Direction direction)
{
    const QPointF heading = headingOf(direction);
    const double across = stepOf(direction).isNull() ? -heading.y() * 0.55 : heading.x();
    const double inset = heading.x() != 0 && heading.y() != 0 ? 2 : 0; // the corners are round
    return box.center()
           + QPointF(across * (box.width() / 2 - inset), heading.y() * (box.height() / 2 - inset));
}

RecordId GraphPicture::roomAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(m_rooms, [&](const Room &room) { return room.box().contains(point); });
    return found == m_rooms.end() ? RecordId::None : found->id;
}

int GraphPicture::wayAt(QPointF point) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(12);
    const auto found = std::ranges::find_if(m_ways, [&](const Way &way) {
        return way.bounds.contains(point)
               && (way.labelBox().contains(point) || stroker.createStroke(way.path()).contains(point));
    });
    return found == m_ways.end() ? -1 : int(found - m_ways.begin());
}

void GraphPicture::draw(QPainter &painter, const QRectF &visible, const QPalette &palette,
                        const Marks &marks) const
{
    const bool hasText = painter.transform().m11() > 0.45;
    painter.setRenderHint(QPainter::Antialiasing, painter.transform().m11() > 0.15);
    for (int index = 0; index < m_ways.size(); ++index) {
        if (visible.intersects(m_ways[index].bounds))
            drawWay(painter, m_ways[index], palette, index == marks.selectedWay, hasText);
    }
    for (const Room &room : m_rooms) {
        if (visible.intersects(room.box().adjusted(-10, -10, 10, 10)))
            drawRoom(painter, room, palette, marks, hasText);
    }
}

void GraphPicture::drawWay(QPainter &painter, const Way &way, const QPalette &palette, bool isSelected,
                           bool hasText) const
{
    const Link &link = way.link;
    const QPainterPath path = way.path();
    const QColor base = palette.color(QPalette::Base);
    const bool isVertical = stepOf(link.exit.direction).isNull();
    const QColor colour = isSelected             ? palette.color(QPalette::Highlight)
                          : way.isBroken()       ? colourOf(Severity::Error, palette)
                          : link.exit.leavesZone ? seriesColour(2, palette)
                          : isVertical           ? seriesColour(3, palette)
                                                 : mixed(base, palette.color(QPalette::Text), 0.62);
    const bool isStub = link.form == Link::Stub;
    painter.strokePath(path, QPen(colour, std::max(isSelected ? 3.5 : 1.8, 1 / painter.transform().m11()),
                                  isVertical && !isStub ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    if (!hasText)
        return;
    const auto along = [&](double share, const auto &drawThere) {
        painter.save();
        painter.translate(path.pointAtPercent(share));
        painter.rotate(-path.angleAtPercent(share));
        drawThere();
        painter.restore();
    };
    painter.setFont(fontOf(10));
    painter.setPen(QPen(colour, 1, way.isBroken() ? Qt::DashLine : Qt::SolidLine));
    if (isStub) {
        painter.setBrush(mixed(base, colour, 0.1));
        painter.drawRoundedRect(way.labelBox(), 4, 4);
        painter.drawText(way.labelBox(), Qt::AlignCenter | Qt::TextDontClip, way.label());
    } else if (!link.back) {
        painter.setBrush(colour);
        along(1, [&] { painter.drawPolygon(QPolygonF{{0, 0}, {-11, -5}, {-11, 5}}); });
    }
    if (isVertical && !isStub) {
        const auto mark = [&](double share, Direction direction) {
            const QPointF at = path.pointAtPercent(share) + headingOf(direction) * 8;
            painter.drawText(QRectF(at - QPointF(17, 7), QSizeF(14, 14)), Qt::AlignCenter,
                             levelMark(direction));
        };
        mark(0, link.exit.direction);
        if (link.back)
            mark(1, *link.back);
    }
    if (link.exit.hasDoor) {
        painter.setPen(QPen(seriesColour(1, palette), 1.4));
        painter.setBrush(mixed(base, seriesColour(1, palette), 0.45));
        along(isStub ? 0.4 : 0.5, [&] { painter.drawRect(QRectF(-3, -8, 6, 16)); });
    }
}

void GraphPicture::drawRoom(QPainter &painter, const Room &room, const QPalette &palette, const Marks &marks,
                            bool hasText) const
{
    const QColor base = palette.color(QPalette::Base);
    const QColor text = palette.color(QPalette::Text);
    const bool isSelected = marks.selected.contains(room.id);
    const QColor tint = isSelected     ? palette.color(QPalette::Highlight)
                        : room.isStart ? seriesColour(2, palette)
                                       : text;
    painter.setPen(QPen(isSelected || room.isStart ? tint : mixed(base, text, 0.45),
                        std::max(1.2, 0.8 / painter.transform().m11()) * (isSelected ? 2.5 : 1)));
    painter.setBrush(room.tint != 0 && marks.danger.isEmpty()
                         ? mixed(base, QColor(room.tint), 0.26)
                         : mixed(base, tint, isSelected || room.isStart ? 0.16 : 0.06));
    const double danger = marks.danger.value(room.id, -1);
    if (danger >= 0)
        painter.setBrush(mixed(base, dangerColour(danger), 0.42));
    if (hasText)
        painter.drawRoundedRect(room.box(), 7, 7);
    else
        painter.drawRect(room.box());
    if (hasText) {
        const QRectF inner = room.box().adjusted(4, 2, -4, -2);
        painter.setFont(fontOf(10, true));
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(inner, Qt::AlignHCenter | Qt::AlignTop,
                         painter.fontMetrics().elidedText((room.isStart ? u"★ "_s : QString()) + room.ref,
                                                          Qt::ElideRight, int(inner.width())));
        constexpr int wrapped = int(Qt::AlignCenter) | Qt::TextWordWrap;
        const QRectF nameBox = inner.adjusted(0, 11, 0, 0);
        // Long names shrink a little before they are cut short.
        for (const int pixels : {13, 11, 10}) {
            painter.setFont(fontOf(pixels));
            const QRectF needed = painter.boundingRect(nameBox, wrapped, room.name);
            if (needed.width() <= nameBox.width() && needed.height() <= nameBox.height())
                break;
        }
        painter.setPen(text);
        painter.drawText(
            nameBox, wrapped,
            painter.fontMetrics().elidedText(room.name, Qt::ElideRight, int(nameBox.width() * 2.5)));
    }
    if (!hasText && painter.transform().m11() > 0.2) {
        painter.setFont(fontOf(30));
        painter.setPen(text);
        painter.drawText(room.box(), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(room.ref, Qt::ElideRight, int(room.box().width())));
    }
    if (hasText && danger >= 0) {
        painter.setFont(fontOf(10));
        painter.drawText(room.box().adjusted(4, 2, -4, -2), Qt::AlignRight | Qt::AlignTop,
                         QString::number(qRound(100 * danger)) + u'%');
    }
    const auto badge = [&](QPointF centre, const QColor &colour, const QString &sign) {
        const QRectF disc(centre - QPointF(8, 8), QSizeF(16, 16));
        painter.setPen(QPen(base, 1.5));
        painter.setBrush(colour);
        painter.drawEllipse(disc);
        painter.setFont(fontOf(11, true));
        painter.drawText(disc, Qt::AlignCenter, sign);
    };
    if (const auto found = marks.problems.find(room.id); found != marks.problems.end())
        badge(room.box().topLeft() + QPointF(9, 2), colourOf(*found, palette),
              *found == Severity::Error ? u"×"_s : u"!"_s);
    if (marks.changed.contains(room.id))
        badge(room.box().bottomLeft() + QPointF(9, -2), palette.color(QPalette::Link), u"±"_s);
    if (const int players = marks.players.value(room.id))
        badge(room.box().bottomRight() - QPointF(9, 2), colourOf(Phrase::Green, palette),
              players == 1 ? u"@"_s : QString::number(players));
}

} // namespace wj
