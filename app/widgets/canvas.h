#pragma once

#include "app/widgets/preferences.h"

#include <QAbstractScrollArea>

namespace wj {

/// The one way to pan and zoom, shared by the grid and the graph. A scene unit covers `scale()` pixels.
class Canvas : public QAbstractScrollArea
{
    Q_OBJECT
public:
    struct Viewpoint
    {
        QPointF centre;
        double scale = 1;
    };

    double scale() const { return m_scale; }
    QPointF toScene(QPointF pixel) const { return (pixel + m_scroll) / m_scale; }
    QPointF fromScene(QPointF point) const { return point * m_scale - m_scroll; }
    QRectF fromScene(const QRectF &area) const { return {fromScene(area.topLeft()), area.size() * m_scale}; }
    QRectF visibleScene() const { return {toScene({}), QSizeF(viewport()->size()) / m_scale}; }

    Viewpoint viewpoint() const { return {visibleScene().center(), m_scale}; }
    void setViewpoint(Viewpoint viewpoint);
    void zoomBy(int steps) { zoomAt(steps, QRectF(viewport()->rect()).center()); }
    void resetZoom() { setViewpoint({viewpoint().centre, m_usualScale}); }
    /// Shows the whole scene, and keeps doing so through resizes until the user moves the view.
    void fit();
    bool isFitted() const { return m_isFitted; }
    /// For keeping between runs. Restoring nothing fits the scene.
    QVariantMap viewState() const;
    void restoreView(const QVariantMap &view);
    void ensureVisible(const QRectF &area);
    int zoomPercent() const { return qRound(100 * m_scale / m_usualScale); }

signals:
    void viewpointChanged();

protected:
    Canvas(const Preferences &preferences, double usualScale);

    virtual QRectF sceneBounds() const = 0;
    /// The scales on offer, ascending.
    virtual QList<double> scales() const = 0;
    /// Whether a press of Space should start panning.
    virtual bool spacePans() const { return true; }
    /// Call when sceneBounds() may have changed.
    void updateScrollBars();
    /// Ends fit()'s hold on the view.
    void holdStill() { m_isFitted = false; }
    void scrollBy(QPointF pixels);
    void setToolCursor(const QCursor &cursor);

    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void zoomAt(int steps, QPointF pixel);
    void moveTo(QPointF scroll, double scale);

    const Preferences &m_preferences;
    double m_usualScale;
    double m_scale;
    QPointF m_scroll;
    std::optional<QPointF> m_panFrom;
    QCursor m_toolCursor;
    int m_wheelTurn = 0;
    bool m_isSpaceDown = false;
    bool m_isFitted = false;
    bool m_isSettingBars = false;
};

} // namespace wj
