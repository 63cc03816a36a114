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
        QPoint shift; ///< of the selected rooms, in cells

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

    using Canvas::holdStill;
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
    };
    static Drawn draw(const World &world, DocumentId id, const FloorPlan &before,
                      const std::stop_token &stop = {});
    /// Zooms in if fitting the zone, which the user did not ask for, has made names too small.
    void keepReadable();
    void centreOn(RecordId room, double scale);
    void leaveEmptySpace();
    /// False if the same floors are shown as before.
    bool chooseFloor();
    void followFloor();
    bool isInSight(RecordId room) const;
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
    bool m_isFirstView = false;
    bool m_isOpening = false;                 ///< the docks have yet to take their room
    std::optional<QVariantMap> m_awaitedView; ///< to restore once the first layout arrives
    QSet<RecordId> m_editedSince;             ///< the layout in progress began
    LatestJob m_drawing;
};

} // namespace wj
