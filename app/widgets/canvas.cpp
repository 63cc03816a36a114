#include "app/widgets/canvas.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace wj {

Canvas::Canvas(const Preferences &preferences, double usualScale)
    : m_preferences(preferences), m_usualScale(usualScale), m_scale(usualScale)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void Canvas::setViewpoint(Viewpoint viewpoint)
{
    const double scale =
        std::ranges::min(scales(), {}, [&](double offered) { return std::abs(offered - viewpoint.scale); });
    moveTo(viewpoint.centre * scale - QRectF(viewport()->rect()).center(), scale);
}

void Canvas::fit()
{
    constexpr int margin = 16;
    const QRectF bounds = sceneBounds();
    const double wanted =
        std::min({(viewport()->width() - margin) / std::max(bounds.width(), 1.0),
                  (viewport()->height() - margin) / std::max(bounds.height(), 1.0), m_usualScale * 1.3});
    const QList<double> offered = scales();
    setViewpoint(
        {bounds.center(), *(std::max(std::ranges::upper_bound(offered, wanted), offered.begin() + 1) - 1)});
    m_isFitted = true;
}

QVariantMap Canvas::viewState() const
{
    return m_isFitted ? QVariantMap() : QVariantMap{{"centre", viewpoint().centre}, {"scale", m_scale}};
}

void Canvas::restoreView(const QVariantMap &view)
{
    view.contains("scale") ? setViewpoint({view["centre"].toPointF(), view["scale"].toDouble()}) : fit();
}

void Canvas::ensureVisible(const QRectF &area)
{
    const QRectF shown = fromScene(area);
    const QRectF view = viewport()->rect();
    if (view.contains(shown))
        return;
    if (!view.adjusted(-2 * shown.width(), -2 * shown.height(), 2 * shown.width(), 2 * shown.height())
             .contains(shown))
        return setViewpoint({area.center(), m_scale});
    scrollBy({std::min(shown.left(), 0.0) + std::max(shown.right() - view.right(), 0.0),
              std::min(shown.top(), 0.0) + std::max(shown.bottom() - view.bottom(), 0.0)});
}

void Canvas::scrollBy(QPointF pixels)
{
    moveTo(m_scroll + pixels, m_scale);
}

void Canvas::zoomAt(int steps, QPointF pixel)
{
    const QList<double> offered = scales();
    const qsizetype index = std::ranges::lower_bound(offered, m_scale - 1e-9) - offered.begin();
    const double scale = offered[std::clamp<qsizetype>(index + steps, 0, offered.size() - 1)];
    moveTo(toScene(pixel) * scale - pixel, scale);
}

void Canvas::moveTo(QPointF scroll, double scale)
{
    // Whole device pixels keep cells crisp at any screen scale.
    const double ratio = devicePixelRatio();
    m_scroll = {std::round(scroll.x() * ratio) / ratio, std::round(scroll.y() * ratio) / ratio};
    m_scale = scale;
    m_isFitted = false;
    updateScrollBars();
    viewport()->update();
    emit viewpointChanged();
}

void Canvas::updateScrollBars()
{
    const QScopedValueRollback guard(m_isSettingBars, true);
    const QRectF bounds = sceneBounds();
    const auto set = [this](QScrollBar *bar, double begin, double end, double scroll, int page) {
        const auto whole = [](double pixels) { return int(std::clamp(pixels, -1e9, 1e9)); };
        bar->setRange(whole(std::min(begin * m_scale - page * 0.75, scroll)),
                      whole(std::max(end * m_scale - page * 0.25, scroll)));
        bar->setPageStep(page);
        bar->setSingleStep(24);
        bar->setValue(whole(scroll));
    };
    set(horizontalScrollBar(), bounds.left(), bounds.right(), m_scroll.x(), viewport()->width());
    set(verticalScrollBar(), bounds.top(), bounds.bottom(), m_scroll.y(), viewport()->height());
}

void Canvas::setToolCursor(const QCursor &cursor)
{
    m_toolCursor = cursor;
    viewport()->setCursor(m_panFrom ? Qt::ClosedHandCursor : m_isSpaceDown ? Qt::OpenHandCursor : cursor);
}

bool Canvas::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (const auto *key = isKey ? static_cast<QKeyEvent *>(event) : nullptr;
        key && key->key() == Qt::Key_Space && spacePans()) {
        m_isSpaceDown = key->isAutoRepeat() ? m_isSpaceDown : event->type() == QEvent::KeyPress;
        setToolCursor(m_toolCursor);
        return true;
    }
    if (event->type() == QEvent::FocusOut)
        m_isSpaceDown = false;
    if (event->type() == QEvent::DevicePixelRatioChange)
        m_isFitted ? fit() : setViewpoint(viewpoint());
    return QAbstractScrollArea::event(event);
}

bool Canvas::viewportEvent(QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isPress = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (!isPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *mouse = static_cast<QMouseEvent *>(event);
    if (isPress && (mouse->button() == Qt::MiddleButton || m_isSpaceDown))
        m_panFrom = mouse->position();
    if (!m_panFrom)
        return QAbstractScrollArea::viewportEvent(event);
    scrollBy(*std::exchange(m_panFrom, mouse->position()) - mouse->position());
    if (type == QEvent::MouseButtonRelease)
        m_panFrom.reset();
    setToolCursor(m_toolCursor);
    return true;
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) != m_preferences.values().wheelZooms) {
        m_wheelTurn += event->angleDelta().y();
        zoomAt(m_wheelTurn / QWheelEvent::DefaultDeltasPerStep, event->position());
        m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
        return;
    }
    const QPointF turn =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.6 : QPointF(event->pixelDelta());
    scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) ? -turn.transposed() : -turn);
}

void Canvas::resizeEvent(QResizeEvent *event)
{
    if (m_isFitted)
        fit();
    else if (event->oldSize().isValid())
        scrollBy(QPointF(event->oldSize().width() - event->size().width(),
                         event->oldSize().height() - event->size().height())
                 / 2);
}

void Canvas::scrollContentsBy(int dx, int dy)
{
    if (!m_isSettingBars)
        scrollBy(QPointF(-dx, -dy));
}

} // namespace wj
