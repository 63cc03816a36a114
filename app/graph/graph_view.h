#pragma once

#include "app/drawing/graph_picture.h"
#include "app/widgets/canvas.h"
#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"

namespace wj {

/// Shows a zone's rooms and exits, and keeps which are selected. GraphInput and GraphCommands drive it.
class GraphView : public Canvas
{
    Q_OBJECT
public:
    /// What a drag in progress shows.
    struct Sketch
    {
        int hoveredRoom = -1;
        std::optional<QLineF> line;
        QRectF band;
        QPoint shift; ///< of the selected rooms, in cells
    };

    GraphView(Workspace &workspace, const Preferences &preferences);

    void open(DocumentId id);
    /// Restores a view or, with none, shows as much around the current room as can be read.
    void showFirst(const QVariantMap &view);
    DocumentId document() const { return m_document; }
    const Zone &zone() const { return m_workspace.world()[m_document].zone(); }
    const GraphPicture &picture() const { return m_drawn.picture; }
    const RoomCells &cells() const { return m_drawn.cells; }

    /// The selected room, or the one that holds the selected thing. -1 if there is none.
    int currentRoom() const;
    const QSet<int> &selectedRooms() const { return m_marks.selected; }
    /// `current` also opens in the form, unless it is -1.
    void selectRooms(QSet<int> rooms, int current);
    const GraphPicture::Way *selectedWay() const
    {
        return m_marks.selectedWay < 0 ? nullptr : &picture().ways()[m_marks.selectedWay];
    }
    void selectWay(int index);
    const Sketch &sketch() const { return m_sketch; }
    void setSketch(const Sketch &sketch);

    using Canvas::holdStill;
    using Canvas::setToolCursor;

protected:
    QRectF sceneBounds() const override { return picture().bounds(); }
    QList<double> scales() const override
    {
        return {0.03, 0.05, 0.08, 0.12, 0.17, 0.22, 0.27, 0.32, 0.38, 0.44,
                0.5,  0.58, 0.66, 0.75, 0.87, 1,    1.2,  1.5,  2,    3};
    }
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Drawn
    {
        RoomCells cells;
        GraphPicture picture;
        int records = 0;
    };
    static Drawn draw(const World &world, DocumentId id);
    void keepReadable();
    bool isInSight(int room) const;
    void showRoom(int room);
    void followEdit();
    void adopt(Drawn drawn);
    void followSelection();
    void markProblems();
    void paintSketch(QPainter &painter) const;

    Workspace &m_workspace;
    DocumentId m_document = -1;
    Drawn m_drawn;
    GraphPicture::Marks m_marks;
    Sketch m_sketch;
    bool m_isFirstView = false;
    LatestJob m_drawing;
};

} // namespace wj
