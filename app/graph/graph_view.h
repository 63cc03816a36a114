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
        RecordId hoveredRoom = RecordId::None;
        std::optional<QLineF> line;
        QRectF band;
        QPoint shift; ///< of the selected rooms, in cells
    };

    GraphView(Workspace &workspace, const Preferences &preferences);

    void open(DocumentId id);
    /// Restores a view or, with none, shows as much around the current room as can be read.
    void showFirst(const QVariantMap &view);
    DocumentId document() const { return m_document; }
    const RoomGraph &graph() const { return m_drawn.graph; }
    const GraphPicture &picture() const { return m_drawn.picture; }
    const RoomCells &cells() const { return m_drawn.cells; }

    /// The selected room, or the one that holds the selected thing. It may not be drawn yet.
    RecordId currentRoom() const;
    const QSet<RecordId> &selectedRooms() const { return m_marks.selected; }
    /// `current` also opens in the form, unless it is none.
    void selectRooms(QSet<RecordId> rooms, RecordId current);
    const GraphPicture::Way *selectedWay() const
    {
        return m_marks.selectedWay < 0 ? nullptr : &picture().ways()[m_marks.selectedWay];
    }
    void selectWay(int index);
    const GraphPicture::Marks &marks() const { return m_marks; }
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
        RoomGraph graph;
        RoomCells cells;
        GraphPicture picture;
    };
    static Drawn draw(const World &world, DocumentId id, const std::stop_token &stop = {});
    void keepReadable();
    bool isInSight(RecordId room) const;
    void showRoom(RecordId room);
    void follow(const Change &change);
    void layOut();
    void relabel(const QSet<RecordId> &records);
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
    std::optional<QVariantMap> m_awaitedView; ///< to restore once the first layout arrives
    QSet<RecordId> m_editedSince;             ///< the layout in progress began
    LatestJob m_drawing;
};

} // namespace wj
