#include "app/grid/minimap.h"

#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace wj {

Minimap::Minimap(MapState &state, GridView &view) : m_state(state), m_view(view)
{
    setAccessibleName(tr("Minimap"));
    setFixedHeight(130);
    setCursor(Qt::PointingHandCursor);
    connect(&state, &MapState::cellsChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&view, &Canvas::viewpointChanged, this, qOverload<>(&QWidget::update));
    followPalette(this, [this] { m_delay.start(); });
}

void Minimap::redraw()
{
    constexpr int longestSide = 400;
    m_bounds = m_state.level().bounds();
    m_picture = {};
    if (!m_bounds.isEmpty() && std::max(m_bounds.width(), m_bounds.height()) < 100 * longestSide) {
        const int stride = std::max(m_bounds.width(), m_bounds.height()) / longestSide + 1;
        m_picture = QImage((m_bounds.size() / stride).expandedTo({1, 1}), QImage::Format_RGB32);
        MapPainter(font(), palette())
            .render(m_picture, {m_state.level(), m_state.legend()}, m_bounds.topLeft() / stride,
                    1.0 / stride);
    }
    update();
}

QTransform Minimap::fromCells() const
{
    const double scale =
        std::min({(width() - 8.0) / m_bounds.width(), (height() - 8.0) / m_bounds.height(), 8.0});
    const QPointF centre = QRectF(m_bounds).center();
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-centre.x(), -centre.y());
}

void Minimap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), MapPainter(font(), palette()).background());
    if (m_picture.isNull())
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          m_picture.width() > fromCells().mapRect(m_bounds).width());
    painter.drawImage(fromCells().mapRect(QRectF(m_bounds)), m_picture);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(fromCells().mapRect(m_view.visibleScene()) & QRectF(rect()).adjusted(1, 1, -1, -1));
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_picture.isNull())
        m_view.setViewpoint({fromCells().inverted().map(event->position()), m_view.scale()});
}

} // namespace wj
