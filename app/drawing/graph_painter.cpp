#include "app/drawing/graph_painter.h"

#include "app/widgets/icons.h"
#include "app/widgets/look.h"
#include "app/widgets/theme.h"
#include "core/layout/floors.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wj {
namespace {

/// It works in pixels, so that lines are crisp and signs keep their size.
class GraphPainter
{
public:
    GraphPainter(QPainter &painter, const GraphPicture &picture, const QPalette &palette,
                 const GraphPicture::Marks &marks, FaceCache *cache)
        : m_painter(painter), m_picture(picture), m_palette(palette), m_marks(marks), m_cache(cache)
    {
    }

    void paint(const QRectF &visible)
    {
        constexpr size_t mostPlainWays = 2500; // more would be specks between specks
        m_painter.save();
        m_painter.resetTransform();
        const bool hasFrames = m_picture.floors().size() > 1 && !m_areFloorsMixed;
        if (hasFrames)
            forEachFrame(visible, &GraphPainter::drawFrame);
        std::vector<int> ways = m_picture.waysIn(visible);
        if (m_scale < 0.1 && ways.size() > mostPlainWays)
            std::erase_if(ways, [this](int index) { return !hasSigns(m_picture.ways()[index]); });
        for (const int index : ways)
            drawLine(m_picture.ways()[index], index == m_marks.selectedWay);
        const std::vector<int> rooms = m_picture.roomsIn(visible.adjusted(-10, -10, 10, 10), m_scale);
        for (const int index : rooms)
            drawRoom(m_picture.rooms()[index]);
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const int index : ways)
            drawSigns(m_picture.ways()[index], index == m_marks.selectedWay);
        for (const int index : rooms)
            drawBadges(m_picture.rooms()[index]);
        if (hasFrames)
            forEachFrame(visible, &GraphPainter::drawFloorLabel);
        m_painter.restore();
    }

private:
    using DrawnWay = GraphPicture::Way;
    using DrawnRoom = GraphPicture::Room;

    QRect boxOf(const DrawnRoom &room) const
    {
        return pixelBoxOf(m_toPixels.mapRect(GraphPicture::shownBoxAt(room.cell, m_scale)));
    }

    void forEachFrame(const QRectF &visible, void (GraphPainter::*draw)(int, const QRect &, const QRect &))
    {
        const QRect sight = m_toPixels.mapRect(visible).toAlignedRect();
        for (const auto &[height, floor] : m_picture.floors().asKeyValueRange()) {
            const QRect frame = m_toPixels.mapRect(floor.frame).toRect();
            if (m_picture.showsFloor(height) && sight.intersects(frame.adjusted(0, -30, 0, 0)))
                (this->*draw)(height, frame, sight);
        }
    }

    void drawFrame(int /*floor*/, const QRect &frame, const QRect &sight)
    {
        const QRect shown = frame & sight.adjusted(-2, -2, 2, 2);
        m_painter.setPen(hairline(m_palette));
        m_painter.setBrush(mixed(m_base, m_text, 0.025));
        if (!shown.isEmpty())
            m_painter.drawRect(shown);
    }

    /// It sits on the frame, and stays in sight for as long as the floor does.
    void drawFloorLabel(int floor, const QRect &frame, const QRect &sight)
    {
        const QFont font = pictureFont(std::clamp(qRound(16 * m_scale), m_scale < 0.1 ? 9 : 11, 24), true);
        const QFontMetrics metrics(font);
        QString label = floorLabel(floor);
        if (metrics.horizontalAdvance(label) > frame.width() + 180 * m_scale)
            label = shortFloorLabel(floor);
        QRect tab(0, 0, metrics.horizontalAdvance(label) + 10, metrics.height() + 2);
        tab.moveTo(
            std::max(frame.left(), std::min(sight.left(), frame.right() - tab.width())),
            std::max(frame.top() - tab.height(), std::min(sight.top(), frame.bottom() - tab.height())));
        drawCached(m_painter, tab, label + m_base.name(), m_cache, [&](QPainter &painter) {
            const QRect own(QPoint(), tab.size());
            paintChip(painter, own, m_text, m_palette);
            painter.setFont(font);
            painter.setPen(m_text);
            painter.drawText(own, Qt::AlignCenter, label);
        });
    }

    static bool hasSigns(const DrawnWay &way)
    {
        return !way.link.back || way.link.exit.hasDoor || riseOf(way.link.exit.direction) != 0;
    }

    QColor inkOf(const DrawnWay &way, bool isSelected) const
    {
        if (isSelected)
            return m_palette.color(QPalette::Highlight);
        if (way.link.exit.isUnfinished())
            return m_wayInk;
        if (way.isBroken())
            return colourOf(Severity::Error, m_palette);
        if (way.link.exit.leavesZone)
            return seriesColour(2, m_palette);
        return riseOf(way.link.exit.direction) != 0 ? seriesColour(3, m_palette) : m_wayInk;
    }

    void drawLine(const DrawnWay &way, bool isSelected)
    {
        const QColor ink = inkOf(way, isSelected);
        const int width = std::max(m_scale > 0.3 ? 2 : 1, qRound(1.8 * m_scale)) * (isSelected ? 2 : 1);
        const Direction direction = way.link.exit.direction;
        const QPoint step = stepOf(direction);
        if (way.link.form != Link::Curved && step.manhattanLength() < 2) {
            // It runs on under the rooms a little, as they are rounded to pixels too.
            const QLineF line = m_toPixels.map(way.span(m_scale));
            const QRectF along = QRectF(line.p1(), line.p2()).normalized();
            const QRectF thick = step.x() != 0 ? along.adjusted(-1, -width / 2.0, 1, width / 2.0)
                                               : along.adjusted(-width / 2.0, -1, width / 2.0, 1);
            m_painter.fillRect(QRect(thick.topLeft().toPoint(), thick.size().toSize()), ink);
            return;
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.strokePath(m_toPixels.map(way.path(m_scale)),
                             QPen(ink, width, step.isNull() ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    /// A shape whose corners are given along and across a heading, in multiples of `size`.
    void drawSign(QPointF at, QPointF heading, double size, QPolygonF shape, const QColor &fill,
                  const QColor &edge)
    {
        const QPointF along = heading * size / std::hypot(heading.x(), heading.y());
        shape = QTransform(along.x(), along.y(), -along.y(), along.x(), 0, 0).map(shape);
        const int reach = int(size) + 2;
        const size_t look = qHashMulti(0, fill.rgb(), edge.rgb(),
                                       qHashBits(shape.constData(), shape.size() * sizeof(QPointF)));
        drawCached(m_painter, QRect(at.toPoint() - QPoint(reach, reach), QSize(2 * reach, 2 * reach)),
                   QString::number(look, 16), m_cache, [&](QPainter &painter) {
                       painter.setRenderHint(QPainter::Antialiasing);
                       painter.setPen(QPen(edge, 1));
                       painter.setBrush(fill);
                       painter.drawPolygon(shape.translated(reach, reach));
                   });
    }

    void drawArrow(QPointF at, Direction direction, const QColor &ink)
    {
        drawSign(at, GraphPicture::headingOf(direction), m_signSize, {{1, 0}, {-0.7, -1}, {-0.7, 1}}, ink,
                 m_base);
    }

    void drawSigns(const DrawnWay &way, bool isSelected)
    {
        if (!hasSigns(way))
            return;
        const Link &link = way.link;
        const Direction direction = link.exit.direction;
        const QColor ink = inkOf(way, isSelected);
        const QLineF line = m_toPixels.map(way.span(m_scale));
        const QPointF heading = GraphPicture::headingOf(direction);
        const bool isStub = link.form == Link::Stub;
        const bool isStairs = riseOf(direction) != 0;
        if (isStub && !GraphPicture::isFar(m_scale))
            drawStubLabel(way, ink);
        else if (isStub && !isStairs && (link.exit.leavesZone || way.isBroken()))
            drawSign(line.p2(), heading, m_signSize, {{1, 0}, {0, -1}, {-1, 0}, {0, 1}}, ink, m_base);
        else if (isStub || isStairs)
            drawArrow(line.p1() + heading * (isStub ? m_signSize / 3 : m_signSize), direction, ink);
        if (isStairs && link.back)
            drawArrow(line.p2() - heading * m_signSize, *link.back, ink);
        else if (!isStub && !link.back)
            drawArrow(line.p2() - heading * m_signSize * 0.7, direction, ink);
        if (link.exit.hasDoor) {
            const QColor wood = seriesColour(1, m_palette);
            const QPointF across = link.form == Link::Curved ? line.p2() - line.p1() : heading;
            drawSign(isStub                      ? line.p1()
                     : link.form == Link::Curved ? m_toPixels.map(way.path(m_scale).pointAtPercent(0.5))
                                                 : line.center(),
                     across, std::clamp(22 * m_scale, 2.5, m_signSize * 1.2),
                     {{-0.35, -1}, {0.35, -1}, {0.35, 1}, {-0.35, 1}}, mixed(m_base, wood, 0.6), wood);
        }
    }

    void drawStubLabel(const DrawnWay &way, const QColor &ink)
    {
        const Link &link = way.link;
        const QString key = link.exit.label + ink.name() + QChar(u'0' + int(link.exit.direction))
                            + QChar(link.exit.target == link.room ? u'o' : u'-');
        drawCached(m_painter, pixelBoxOf(m_toPixels.mapRect(way.stubBox)), key, m_cache,
                   [&](QPainter &painter) {
                       const QRectF own(QPointF(), way.stubBox.size());
                       painter.scale(m_scale, m_scale);
                       painter.setRenderHint(QPainter::Antialiasing);
                       painter.setFont(pictureFont(10));
                       painter.setPen(QPen(ink, 1, way.isBroken() ? Qt::DashLine : Qt::SolidLine));
                       painter.setBrush(mixed(m_base, ink, 0.1));
                       painter.drawRoundedRect(own.adjusted(0.7, 0.7, -0.7, -0.7), 4, 4);
                       painter.drawText(own, Qt::AlignCenter | Qt::TextDontClip, way.label());
                   });
    }

    QColor fillOf(const DrawnRoom &room, const std::optional<QColor> &accent) const
    {
        if (const double danger = m_marks.danger.value(room.id, -1); danger >= 0) // green, yellow, red
            return mixed(m_base, QColor::fromHsvF(float(1 - danger) / 3, 0.85F, 0.9F), 0.42);
        if (m_marks.hues && m_marks.danger.isEmpty())
            return fillOfHue(m_marks.hues->value(room.id), m_palette);
        if (room.tint != 0 && m_marks.danger.isEmpty())
            return mixed(m_base, QColor(room.tint), 0.26);
        return accent ? mixed(m_base, *accent, 0.16) : m_plainFill;
    }

    void drawRoom(const DrawnRoom &room)
    {
        const bool isSelected = m_marks.selected.contains(room.id);
        std::optional<QColor> accent;
        if (isSelected || room.isStart)
            accent = isSelected ? m_palette.color(QPalette::Highlight) : seriesColour(2, m_palette);
        BoxFace face{.key = room.isStart ? u"★ "_s + room.ref : room.ref,
                     .name = room.name,
                     .fill = fillOf(room, accent),
                     .edge = accent.value_or(m_plainEdge),
                     .ink = m_text,
                     .edgeWidth = isSelected ? std::max(2.0, 3 * m_scale) : std::max(1.0, 1.2 * m_scale)};
        if (const double danger = m_marks.danger.value(room.id, -1); danger >= 0)
            face.corner = QString::number(qRound(100 * danger)) + u'%';
        else if (m_areFloorsMixed && room.floor != 0)
            face.corner = shortFloorLabel(room.floor);
        drawFace(m_painter, boxOf(room), m_scale, face, m_cache);
    }

    void drawBadge(QPointF centre, const QColor &colour, const QString &sign)
    {
        const int side = std::max(m_scale < 0.2 ? 7 : 10, qRound(17 * m_scale));
        const QRect box((centre - QPointF(side, side) / 2).toPoint(), QSize(side, side));
        drawCached(m_painter, box, sign + colour.name(), m_cache, [&](QPainter &painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(m_base, 1));
            painter.setBrush(colour);
            painter.drawEllipse(QRectF(0.5, 0.5, side - 1, side - 1));
            painter.setFont(pictureFont(side * 7 / 10, true));
            painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter | Qt::TextDontClip, sign);
        });
    }

    /// A row of signs that hangs from the room's lower edge, and shrinks to dots from afar.
    void drawLife(const DrawnRoom &room, RecordKinds life)
    {
        const int side = m_scale < 0.3 ? (m_scale < 0.2 ? 5 : 7) : std::max(12, qRound(18 * m_scale));
        QRect row(0, 0, side * std::popcount(unsigned(life.toInt())), side);
        const QRect box = boxOf(room);
        row.moveTopRight({box.right() - qRound(3 * m_scale), box.bottom() - side / 4});
        drawCached(m_painter, row, QString::number(life.toInt()) + m_base.name(), m_cache,
                   [&](QPainter &painter) {
                       painter.setRenderHint(QPainter::Antialiasing);
                       painter.setPen(m_base);
                       for (QRect sign(0, 0, side, side); const RecordKind kind : GraphPicture::livelyKinds) {
                           if (!life.testFlag(kind))
                               continue;
                           painter.setBrush(colourOf(kind, m_palette));
                           painter.drawRoundedRect(QRectF(sign).adjusted(0.5, 0.5, -0.5, -0.5), side / 3.5,
                                                   side / 3.5);
                           if (side > 10)
                               solidIcon(kind).paint(&painter, sign.adjusted(1, 1, -1, -1));
                           sign.translate(side, 0);
                       }
                   });
    }

    void drawBadges(const DrawnRoom &room)
    {
        if (const RecordKinds life = m_marks.life.value(room.id); life && m_scale > 0.11)
            drawLife(room, life);
        const QRectF box = QRectF(boxOf(room)).adjusted(9 * m_scale, 2 * m_scale, -9 * m_scale, -2 * m_scale);
        if (const auto found = m_marks.problems.find(room.id); found != m_marks.problems.end())
            drawBadge(box.topLeft(), colourOf(*found, m_palette),
                      *found == Severity::Error ? u"×"_s : u"!"_s);
        if (m_marks.changed.contains(room.id))
            drawBadge(box.bottomLeft(), m_palette.color(QPalette::Link), u"±"_s);
        if (const int players = m_marks.players.value(room.id))
            drawBadge(box.topRight(), colourOf(Phrase::Green, m_palette),
                      players == 1 ? u"@"_s : QString::number(players));
    }

    QPainter &m_painter;
    const GraphPicture &m_picture;
    const QPalette &m_palette;
    const GraphPicture::Marks &m_marks;
    FaceCache *m_cache;
    QTransform m_toPixels = m_painter.transform();
    double m_scale = m_toPixels.m11();
    double m_signSize = std::max(std::clamp(18 * m_scale, m_scale < 0.1 ? 3.0 : 4.5, 5.5), 6.5 * m_scale);
    bool m_areFloorsMixed = !m_picture.areFloorsApart() && !m_picture.onlyFloor();
    QColor m_base = m_palette.color(QPalette::Base);
    QColor m_text = m_palette.color(QPalette::Text);
    QColor m_wayInk = mixed(m_base, m_text, 0.62);
    QColor m_plainEdge = mixed(m_base, m_text, 0.45);
    QColor m_plainFill = fillOfHue(0, m_palette);
};

} // namespace

void GraphPicture::draw(QPainter &painter, const QRectF &visible, const QPalette &palette, const Marks &marks,
                        FaceCache *cache) const
{
    GraphPainter(painter, *this, palette, marks, cache).paint(visible);
}

QColor fillOfHue(QRgb hue, const QPalette &palette)
{
    const QColor base = palette.color(QPalette::Base);
    return hue == 0 ? mixed(base, palette.color(QPalette::Text), 0.06)
                    : mixed(base, QColor(hue), isDark(palette) ? 0.36 : 0.45);
}

} // namespace wj
