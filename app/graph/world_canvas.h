#pragma once

#include "app/drawing/world_picture.h"
#include "app/widgets/canvas.h"

namespace wj {

/// Shows the map of a world's zones, and lets the user point at one by mouse or key.
class WorldCanvas : public Canvas
{
    Q_OBJECT
public:
    explicit WorldCanvas(const Preferences &preferences);

    const WorldPicture &picture() const { return m_picture; }
    const WorldPicture::Marks &marks() const { return m_marks; }
    void setPicture(WorldPicture picture);
    /// Brings it into sight.
    void setCurrent(int zone);
    void setFound(const std::optional<QSet<int>> &zones);

signals:
    /// The current zone, or the one under the pointer, has changed.
    void pointed();
    void activated(int zone);
    /// Text that is meant for finding a zone.
    void typed(const QString &text);

protected:
    QRectF sceneBounds() const override { return m_picture.bounds(); }
    QList<double> scales() const override
    {
        return {0.05, 0.08, 0.12, 0.17, 0.22, 0.25, 0.28, 0.31, 0.34, 0.37, 0.4,
                0.44, 0.48, 0.52, 0.58, 0.66, 0.75, 0.87, 1,    1.2,  1.5,  2};
    }
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent * /*event*/) override { emit viewpointChanged(); }
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent * /*event*/) override { hover(-1); }

private:
    void hover(int zone);

    WorldPicture m_picture;
    WorldPicture::Marks m_marks;
    FaceCache m_faces{faceCacheBytes};
    std::optional<QPointF> m_held; ///< where the pointer was last, while the button is down
    bool m_isDragged = false;
};

} // namespace wj
