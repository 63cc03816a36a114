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

void shapeStub(GraphPicture::Way &way, const QRectF &box, const QFontMetricsF &metrics)
{
    const Exit &exit = way.link.exit;
    const QString target = exit.room == way.link.room ? u"↻"_s
                           : way.target.isValid()     ? exit.target()
                                                      : exit.target() + u" ?"_s;
    way.label = metrics.elidedText(levelMark(exit.direction) + printable(target), Qt::ElideMiddle, 124);
    const QPointF port = GraphPicture::portOf(box, exit.direction);
    const QPointF heading = headingOf(exit.direction);
    const QPointF tip = port + heading * (heading.y() == 0 ? 4 : 8);
    const QSizeF size(metrics.horizontalAdvance(way.label) + 6, labelHeight);
    way.path.moveTo(port);
    way.path.lineTo(tip);
    // Up and down lean outwards, clear of a north or south stub beside them.
    const double lean = stepOf(exit.direction).isNull() ? -heading.y() * (size.width() / 2 - 8)
                                                        : heading.x() * size.width() / 2;
    way.labelBox = QRectF(QPointF(), size);
    way.labelBox.moveCenter(tip + QPointF(lean, heading.y() * size.height() / 2));
}

void shapeLine(GraphPicture::Way &way, const QRectF &from, const QRectF &to)
{
    const Direction direction = way.link.exit.direction;
    const QPointF start = GraphPicture::portOf(from, direction);
    const QPointF end = GraphPicture::portOf(to, opposite(direction));
    way.path.moveTo(start);
    if (way.link.form == Link::Straight)
        way.path.lineTo(end);
    else
        way.path.cubicTo(start + headingOf(direction) * 40, end - headingOf(direction) * 40, end);
}

} // namespace

GraphPicture::GraphPicture(const World &world, DocumentId zone, const RoomCells &cells)
{
    const Zone &reading = world[zone].zone();
    for (const int room : reading.recordsOf(RecordKind::Location)) {
        m_rooms.append({room, boxAt(cells[room]), printable(reading[room].ref), printable(reading.name(room)),
                        reading.has(room, u"Start")});
        m_bounds |= m_rooms.last().box;
    }
    const QFontMetricsF metrics(fontOf(10));
    for (const Link &link : linksOf(reading, cells)) {
        Way way{.link = link, .target = world.follow(zone, link.exit)};
        if (link.form == Link::Stub)
            shapeStub(way, boxAt(cells[link.room]), metrics);
        else
            shapeLine(way, boxAt(cells[link.room]), boxAt(cells[link.exit.room]));
        way.bounds = way.path.controlPointRect().adjusted(-10, -10, 10, 10) | way.labelBox;
        m_bounds |= way.labelBox;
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

int GraphPicture::roomAt(QPointF point) const
{
    const auto found =
        std::ranges::find_if(m_rooms, [&](const Room &room) { return room.box.contains(point); });
    return found == m_rooms.end() ? -1 : found->record;
}

int GraphPicture::wayAt(QPointF point) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(12);
    const auto found = std::ranges::find_if(m_ways, [&](const Way &way) {
        return way.bounds.contains(point)
               && (way.labelBox.contains(point) || stroker.createStroke(way.path).contains(point));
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
        if (visible.intersects(room.box.adjusted(-10, -10, 10, 10)))
            drawRoom(painter, room, palette, marks, hasText);
    }
}

void GraphPicture::drawWay(QPainter &painter, const Way &way, const QPalette &palette, bool isSelected,
                           bool hasText) const
{
    const Link &link = way.link;
    const QColor base = palette.color(QPalette::Base);
    const bool isVertical = stepOf(link.exit.direction).isNull();
    const QColor colour = isSelected              ? palette.color(QPalette::Highlight)
                          : !way.target.isValid() ? colourOf(Severity::Error, palette)
                          : link.exit.isZoneLink  ? seriesColour(2, palette)
                          : isVertical            ? seriesColour(3, palette)
                                                  : mixed(base, palette.color(QPalette::Text), 0.62);
    const bool isStub = link.form == Link::Stub;
    painter.strokePath(way.path, QPen(colour, std::max(isSelected ? 3.5 : 1.8, 1 / painter.transform().m11()),
                                      isVertical && !isStub ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
    if (!hasText)
        return;
    const auto along = [&](double share, const auto &drawThere) {
        painter.save();
        painter.translate(way.path.pointAtPercent(share));
        painter.rotate(-way.path.angleAtPercent(share));
        drawThere();
        painter.restore();
    };
    painter.setFont(fontOf(10));
    painter.setPen(QPen(colour, 1, way.target.isValid() ? Qt::SolidLine : Qt::DashLine));
    if (isStub) {
        painter.setBrush(mixed(base, colour, 0.1));
        painter.drawRoundedRect(way.labelBox, 4, 4);
        painter.drawText(way.labelBox, Qt::AlignCenter | Qt::TextDontClip, way.label);
    } else if (!link.back) {
        painter.setBrush(colour);
        along(1, [&] { painter.drawPolygon(QPolygonF{{0, 0}, {-11, -5}, {-11, 5}}); });
    }
    if (isVertical && !isStub) {
        const auto mark = [&](double share, Direction direction) {
            const QPointF at = way.path.pointAtPercent(share) + headingOf(direction) * 8;
            painter.drawText(QRectF(at - QPointF(17, 7), QSizeF(14, 14)), Qt::AlignCenter,
                             levelMark(direction));
        };
        mark(0, link.exit.direction);
        if (link.back)
            mark(1, *link.back);
    }
    if (link.door >= 0) {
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
    const bool isSelected = marks.selected.contains(room.record);
    const QColor tint = isSelected     ? palette.color(QPalette::Highlight)
                        : room.isStart ? seriesColour(2, palette)
                                       : text;
    painter.setPen(QPen(isSelected || room.isStart ? tint : mixed(base, text, 0.45),
                        std::max(1.2, 0.8 / painter.transform().m11()) * (isSelected ? 2.5 : 1)));
    painter.setBrush(mixed(base, tint, isSelected || room.isStart ? 0.16 : 0.06));
    hasText ? painter.drawRoundedRect(room.box, 7, 7) : painter.drawRect(room.box);
    if (hasText) {
        const QRectF inner = room.box.adjusted(4, 2, -4, -2);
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
        painter.drawText(room.box, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(room.ref, Qt::ElideRight, int(room.box.width())));
    }
    const auto badge = [&](QPointF centre, const QColor &colour, const QString &sign) {
        const QRectF disc(centre - QPointF(8, 8), QSizeF(16, 16));
        painter.setPen(QPen(base, 1.5));
        painter.setBrush(colour);
        painter.drawEllipse(disc);
        painter.setFont(fontOf(11, true));
        painter.drawText(disc, Qt::AlignCenter, sign);
    };
    if (const auto found = marks.problems.find(room.record); found != marks.problems.end())
        badge(room.box.topLeft() + QPointF(9, 2), colourOf(*found, palette),
              *found == Severity::Error ? u"×"_s : u"!"_s);
    if (const int players = marks.players.value(room.record))
        badge(room.box.bottomRight() - QPointF(9, 2), colourOf(Phrase::Green, palette),
              players == 1 ? u"@"_s : QString::number(players));
}

} // namespace wj
