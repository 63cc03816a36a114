#include "app/graph/world_canvas.h"

#include "app/widgets/compass_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace wj {

WorldCanvas::WorldCanvas(const Preferences &preferences) : Canvas(preferences, 1)
{
    setAccessibleName(tr("World map"));
}

void WorldCanvas::setPicture(WorldPicture picture)
{
    m_picture = std::move(picture);
    m_marks = {};
    if (isFitted())
        fit();
    else
        updateScrollBars();
    viewport()->update();
}

void WorldCanvas::setCurrent(int zone)
{
    m_marks.current = zone;
    m_marks.hovered = -1;
    if (zone >= 0 && !isFitted())
        ensureVisible(m_picture.boxOf(zone).adjusted(-40, -30, 40, 30));
    viewport()->update();
    emit pointed();
}

void WorldCanvas::setFound(const std::optional<QSet<int>> &zones)
{
    m_marks.found = zones;
    viewport()->update();
}

void WorldCanvas::hover(int zone)
{
    if (std::exchange(m_marks.hovered, zone) == zone)
        return;
    setToolCursor(zone < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
    emit pointed();
}

void WorldCanvas::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    if (m_picture.map().zones.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Following the exits between zones…"));
        return;
    }
    painter.translate(fromScene(QPointF()));
    painter.scale(scale(), scale());
    m_picture.draw(painter, visibleScene(), palette(), m_marks, &m_faces);
}

void WorldCanvas::keyPressEvent(QKeyEvent *event)
{
    const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool isText = !event->text().isEmpty() && event->text().front().isLetterOrNumber();
    const auto direction = directionOfKey(event->key());
    if (m_marks.current < 0 || !isPlain)
        return Canvas::keyPressEvent(event);
    if (isText) {
        emit typed(event->text());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit activated(m_marks.current);
    } else if (!direction) {
        Canvas::keyPressEvent(event);
    } else if (const int zone = m_picture.zoneTowards(m_marks.current, stepOf(*direction)); zone >= 0) {
        setCurrent(zone);
    }
}

void WorldCanvas::mousePressEvent(QMouseEvent *event)
{
    m_held = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
    m_isDragged = false;
}

void WorldCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_held)
        return hover(m_picture.zoneAt(toScene(event->position())));
    m_isDragged |= (event->position() - *m_held).manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragged)
        scrollBy(*std::exchange(m_held, event->position()) - event->position());
}

void WorldCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const int zone = m_picture.zoneAt(toScene(event->position()));
    if (std::exchange(m_held, std::nullopt) && !m_isDragged && zone >= 0)
        emit activated(zone);
}

} // namespace wj
