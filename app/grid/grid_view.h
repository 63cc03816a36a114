#pragma once

#include "app/drawing/map_painter.h"
#include "app/grid/gesture.h"
#include "app/widgets/canvas.h"
#include "core/world/pins.h"

namespace wj {

class Clashes;

/// Shows one level, with rulers. A scene unit is one cell. GridInput drives it.
class GridView : public Canvas
{
    Q_OBJECT
public:
    GridView(MapState &state, const Preferences &preferences, Clashes &clashes);

    QPoint cellAt(QPointF pixel) const;
    void showCell(QPoint cell) { ensureVisible(QRectF(cell - QPoint(1, 1), QSize(3, 3))); }
    /// What a tool would do, or is doing. It must outlive the next call.
    void setGesture(const Gesture *gesture, std::optional<QPoint> pointer);
    /// Shows only what a player at the cursor sees, and dimly what they have seen. That must outlive the next
    /// call, and null ends the walk.
    void setWalk(const Cells &inSight, const Cells *seen);
    const Pin *pinAt(QPoint cell) const;
    /// The cell's place, glyph and meaning, with its pin and problems.
    QString describe(QPoint cell) const;

    using Canvas::holdStill;
    using Canvas::setToolCursor;

protected:
    QRectF sceneBounds() const override { return m_state.level().bounds(); }
    QList<double> scales() const override;
    bool spacePans() const override { return m_state.tool() != Tool::Type; }
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void restyle();
    void findPins();
    void paintOutline(QPainter &painter, const Cells &cells) const;
    void paintMarks(QPainter &painter) const;
    void paintCursor(QPainter &painter) const;
    /// The cells that the chosen lens picks out, for this one.
    Cells throughLens(QPoint cell) const;
    void paintCells(QPainter &painter, const MapScene &scene, const QRect &area);
    void paintRoute(QPainter &painter) const;
    void paintChanges(QPainter &painter) const;
    void paintClashes(QPainter &painter) const;
    /// An index among the clashes, or -1.
    int clashAt(QPoint cell) const;
    /// Where the stairs, climb or fall of a cell lead.
    QStringList landingsOf(QPoint cell) const;
    void paintRulers();

    MapState &m_state;
    const Preferences &m_preferences;
    Clashes &m_clashes;
    MapPainter m_cells;
    QImage m_band;
    const Gesture *m_gesture = nullptr;
    std::optional<QPoint> m_pointer;
    QList<Pin> m_pins;
    CellRuns m_changed;
    Cells m_inSight;
    const Cells *m_seen = nullptr; ///< null unless walking
    QPoint m_walker;
};

} // namespace wj
