#pragma once

#include "app/grid/grid_view.h"
#include "app/widgets/delay.h"

namespace wj {

/// The whole level in small, with the part in view. Dragging moves the view.
class Minimap : public QWidget
{
    Q_OBJECT
public:
    Minimap(MapState &state, GridView &view);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void redraw();
    QTransform fromCells() const;

    MapState &m_state;
    GridView &m_view;
    QImage m_picture;
    QRect m_bounds;
    Delay m_delay{60, [this] { redraw(); }};
};

} // namespace wj
