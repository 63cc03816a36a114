#pragma once

#include "app/drawing/graph_picture.h"
#include "app/widgets/canvas.h"
#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/layout/floor_plan.h"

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
        QPoint shift;                     ///< of the selected rooms, in cells
        RecordId target = RecordId::None; ///< the room that would take a dragged thing

        bool operator==(const Sketch &) const = default;
    };

    GraphView(Workspace &workspace, const Preferences &preferences);

    void open(DocumentId id);
    /// Restores a view or, with none, shows as much around the current room as can be read.
    void showFirst(const QVariantMap &view);
    DocumentId document() const { return m_document; }
    const RoomGraph &graph() const { return m_drawn.plan.graph; }
    const GraphPicture &picture() const { return m_drawn.picture; }
    const RoomCells &cells() const { return m_drawn.plan.cells; }
    const FloorPlan &plan() const { return m_drawn.plan; }
    /// Lets go of where the rooms have been so far. Those that the user has put somewhere stay there.
    void layOutAfresh();

    /// The one floor is that of the current room, and follows it.
    void setShowsOneFloor(bool isOne);
    /// Shows only this floor, and selects a room on it.
    void showFloor(int floor);
    void setHues(const std::optional<QHash<RecordId, QRgb>> &hues);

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

    /// The problems of the zone's rooms and of what they hold, by room.
    const QMultiHash<RecordId, Problem> &problems() const { return m_problems; }

    using Canvas::setToolCursor;

signals:
    /// The zone, its rooms or the floor that is shown have changed.
    void redrawn();

protected:
    QRectF sceneBounds() const override { return picture().bounds(); }
    QList<double> scales() const override
    {
        return {0.03, 0.05, 0.08, 0.1,  0.12, 0.145, 0.17, 0.195, 0.22, 0.27, 0.32, 0.38,
                0.44, 0.5,  0.58, 0.66, 0.75, 0.87,  1,    1.2,   1.5,  2,    3};
    }
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent * /*event*/) override { emit viewpointChanged(); }

private:
    struct Drawn
    {
        FloorPlan plan;
        GraphPicture picture;
        QHash<RecordId, RecordKinds> life;
    };
    static Drawn draw(const World &world, DocumentId id, const FloorPlan &before,
                      const std::stop_token &stop = {});
    void takeFirstView();
    void centreOn(RecordId room, double scale);
    void leaveEmptySpace();
    /// False if the same floors are shown as before.
    bool chooseFloor();
    /// On another floor, the current room takes the place that `left` had on the screen.
    void followFloor(RecordId left);
    bool isInSight(RecordId room) const;
    /// Scrolls no further than it must, and only along the axis that hides the room.
    void showRoom(RecordId room);
    void follow(const Change &change);
    void layOut();
    /// Most notices change no mark, and a repaint would be the dearest part of a keystroke.
    template <class Mark>
    void setMark(Mark &mark, const Mark &value)
    {
        if (std::exchange(mark, value) != value)
            viewport()->update();
    }
    void relabel(const QSet<RecordId> &records);
    void adopt(Drawn drawn);
    void followSelection();
    void markProblems();

    Workspace &m_workspace;
    DocumentId m_document = -1;
    Drawn m_drawn;
    QHash<DocumentId, FloorPlan> m_plans; ///< the last of each zone, which the next one keeps to
    FaceCache m_faces{faceCacheBytes};
    bool m_showsOneFloor = false;
    GraphPicture::Marks m_marks;
    Sketch m_sketch;
    QMultiHash<RecordId, Problem> m_problems;
    std::optional<QVariantMap> m_firstView; ///< to keep to, until the layout and the docks have settled
    QLineF m_givenWay;            ///< where the corner of the view was, and where a smaller pane pushed it
    QSet<RecordId> m_editedSince; ///< the layout in progress began
    LatestJob m_drawing;
};

} // namespace wj
