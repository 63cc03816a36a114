#pragma once

#include "app/grid/levels/stack_picture.h"
#include "app/grid/map_state.h"
#include "app/widgets/delay.h"
#include "app/workspace/latest_job.h"

#include <QTreeView>

namespace wj {

/// All of a map's levels as small pictures, joined by their stairs. It is a second view of the list of
/// levels, and shares its selection.
class StackView : public QTreeView
{
    Q_OBJECT
public:
    StackView(MapState &state, const QTreeView &list);

    const StackPicture &picture() const { return m_picture; }
    /// Where the middle of a cell of that row's level is drawn.
    QPointF pixelOf(int row, QPoint cell) const;

signals:
    /// The builder wants to work on the current level.
    void levelOpened();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void redraw();
    int topOf(int row) const { return visualRect(model()->index(row, 0)).top(); }
    void paintRow(QPainter &painter, int row, const QRect &area) const;
    void paintRopes(QPainter &painter) const;
    /// The stairs that are drawn near this pixel, and what to say of them.
    std::optional<std::pair<MapPosition, QString>> stairsAt(QPointF pixel) const;

    MapState &m_state;
    StackPicture m_picture;
    QByteArray m_drawnBytes;
    int m_labelWidth = 0;
    Delay m_delay{30, [this] { redraw(); }};
    LatestJob m_job;
};

} // namespace wj
