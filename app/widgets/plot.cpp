#include "app/widgets/plot.h"

#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wj {

double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (least <= factor * power)
            return factor * power;
    }
    return 10 * power;
}

Qt::PenStyle dashesOf(qsizetype index)
{
    return Qt::PenStyle(Qt::SolidLine + index % 5);
}

Figure::Figure(const QString &name)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(220, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Figure::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    draw(painter, rect(), palette());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Figure::drawRule(QPainter &painter, const QRectF &frame, const QPalette &palette, double y,
                      const QString &value, bool isZero) const
{
    const double line = fontMetrics().height();
    y = std::round(y) + 0.5;
    painter.setPen(mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), isZero ? 0.5 : 0.12));
    painter.drawLine(QPointF(frame.left(), y), QPointF(frame.right(), y));
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(QRectF(frame.left() - 205, y - line, 200, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                     value);
}

bool Figure::beginDrawing(QPainter &painter, const QRectF &area, const QPalette &palette, bool isEmpty,
                          const QString &placeholder) const
{
    painter.fillRect(area, palette.base());
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(QPalette::PlaceholderText));
    if (isEmpty)
        painter.drawText(area, int(Qt::AlignCenter) | Qt::TextWordWrap, placeholder);
    return !isEmpty;
}

void Figure::drawNumbers(QPainter &painter, const QRectF &frame, qint64 first, qint64 last, double gap) const
{
    const auto widthOf = [this](qint64 number) {
        return fontMetrics().horizontalAdvance(QString::number(number));
    };
    const double widest = std::max(widthOf(first), widthOf(last)) + gap;
    const auto count = double(last - first + 1);
    const auto step = qint64(roundStep(std::max(1.0, widest * count / std::max(frame.width(), widest))));
    for (qint64 number = first / step * step; number <= last; number += step) {
        if (number >= first)
            drawTick(painter, frame, frame.left() + (double(number - first) + 0.5) / count * frame.width(),
                     QString::number(number));
    }
}

void Figure::drawTick(QPainter &painter, const QRectF &frame, double x, const QString &text) const
{
    painter.drawText(QRectF(x - 100, frame.bottom() + 3, 200, fontMetrics().height()), Qt::AlignHCenter,
                     text);
}

void Figure::drawKeyEntry(QPainter &painter, QRectF &slot, qsizetype shares, const QString &label,
                          const QColor &colour, Qt::PenStyle dashes) const
{
    const QString shown =
        fontMetrics().elidedText(label, Qt::ElideMiddle, int(slot.width() / double(shares)) - 26);
    const QPointF start(slot.left(), slot.center().y());
    painter.setPen(QPen(colour, 2.5, dashes, Qt::FlatCap));
    painter.drawLine(start, start + QPointF(20, 0));
    painter.drawText(slot.adjusted(24, 0, 0, 0), Qt::AlignVCenter, shown);
    slot.setLeft(slot.left() + 34 + fontMetrics().horizontalAdvance(shown));
}

void Plot::setContents(Contents contents)
{
    m_contents = std::move(contents);
    m_points.clear();
    for (const Line &line : std::as_const(m_contents.lines))
        m_points += line.points;
    std::ranges::stable_sort(m_points, {}, [](const Point &point) { return std::pair(point.x, point.y); });
    double low = 0;
    double high = m_contents.showsChances ? 1 : 0;
    for (const Point &point : std::as_const(m_points)) {
        low = std::min(low, point.y);
        high = std::max(high, point.y);
    }
    if (!m_points.isEmpty())
        m_extent = QRectF(QPointF(m_points.first().x - 0.5, low),
                          QPointF(m_points.last().x + 0.5, high > low ? high : 1));
    pointAt(-1);
}

QString Plot::yText(double y) const
{
    return m_contents.showsChances ? locale().toString(y * 100) + u'%' : locale().toString(y, 'g', 4);
}

QRectF Plot::frameIn(const QRectF &area) const
{
    const double line = fontMetrics().height();
    const int widest = std::max({fontMetrics().horizontalAdvance(yText(m_extent.top())),
                                 fontMetrics().horizontalAdvance(yText(m_extent.bottom())),
                                 fontMetrics().horizontalAdvance(QLatin1StringView("100%"))});
    return area.adjusted(widest + 14, line + 16, -12, -2 * line - 6);
}

QPointF Plot::pixelOf(const Point &point, const QRectF &frame) const
{
    return {frame.left() + (point.x - m_extent.left()) / m_extent.width() * frame.width(),
            frame.bottom() - (point.y - m_extent.top()) / m_extent.height() * frame.height()};
}

void Plot::drawAxes(QPainter &painter, const QRectF &frame, const QPalette &palette) const
{
    const double line = fontMetrics().height();
    const double yStep = roundStep(m_extent.height() * 1.4 * line / std::max(frame.height(), line));
    for (auto step = qint64(std::ceil(m_extent.top() / yStep));
         double(step) * yStep <= m_extent.bottom() + yStep / 1000; ++step) {
        const double value = double(step) * yStep;
        drawRule(painter, frame, palette, pixelOf({0, value}, frame).y(), yText(value), step == 0);
    }
    drawNumbers(painter, frame, qint64(m_points.first().x), qint64(m_points.last().x), 12.0);
    painter.drawText(QRectF(frame.left(), frame.bottom() + line + 2, frame.width(), line), Qt::AlignHCenter,
                     m_contents.xTitle);
}

void Plot::drawHeading(QPainter &painter, QRectF slot, const QPalette &palette) const
{
    const QString heading = fontMetrics().elidedText(m_pointed >= 0 ? readout() : m_contents.yTitle,
                                                     Qt::ElideRight, int(slot.width()));
    painter.setPen(palette.color(QPalette::Text));
    painter.drawText(slot, Qt::AlignVCenter, heading);
    if (m_pointed >= 0)
        return;
    slot.setLeft(slot.left() + fontMetrics().horizontalAdvance(heading) + 14);
    const QList<Line> &lines = m_contents.lines;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!lines[index].label.isEmpty())
            drawKeyEntry(painter, slot, lines.size() - index, lines[index].label,
                         seriesColour(lines[index].colour, palette), dashesOf(index));
    }
}

void Plot::draw(QPainter &painter, const QRectF &area, const QPalette &palette) const
{
    constexpr qsizetype mostLargeDots = 150;
    if (!beginDrawing(painter, area, palette, m_points.isEmpty(), m_contents.placeholder))
        return;
    const QRectF frame = frameIn(area);
    drawAxes(painter, frame, palette);
    const double radius = m_points.size() > mostLargeDots ? 1.8 : 3;
    for (qsizetype index = 0; const Line &line : m_contents.lines) {
        const QColor colour = seriesColour(line.colour, palette);
        QPolygonF pixels;
        for (const Point &point : line.points)
            pixels.append(pixelOf(point, frame));
        painter.setPen(QPen(colour, 2, dashesOf(index)));
        painter.drawPolyline(pixels);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        for (const QPointF pixel : std::as_const(pixels))
            painter.drawEllipse(pixel, radius, radius);
        ++index;
    }
    if (m_pointed >= 0) {
        painter.setPen(QPen(palette.text(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelOf(m_points[m_pointed], frame), 6, 6);
    }
    drawHeading(painter, QRectF(area.left() + 8, area.top() + 4, area.width() - 16, fontMetrics().height()),
                palette);
}

void Plot::pointAt(qsizetype index)
{
    m_pointed = index;
    setAccessibleDescription(readout());
    update();
}

void Plot::mouseMoveEvent(QMouseEvent *event)
{
    const QRectF frame = frameIn(rect());
    const auto nearest = std::ranges::min_element(std::as_const(m_points), {}, [&](const Point &point) {
        return QLineF(pixelOf(point, frame), event->position()).length();
    });
    pointAt(m_points.isEmpty() ? -1 : nearest - m_points.cbegin());
}

void Plot::leaveEvent(QEvent * /*event*/)
{
    pointAt(-1);
}

void Plot::keyPressEvent(QKeyEvent *event)
{
    const QHash<int, qsizetype> moves{{Qt::Key_Left, m_pointed - 1},
                                      {Qt::Key_Right, m_pointed + 1},
                                      {Qt::Key_Home, 0},
                                      {Qt::Key_End, m_points.size()}};
    if (m_points.isEmpty() || !moves.contains(event->key()))
        return QWidget::keyPressEvent(event);
    pointAt(std::clamp<qsizetype>(moves[event->key()], 0, m_points.size() - 1));
}

} // namespace wj
