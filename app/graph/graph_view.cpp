#include "app/graph/graph_view.h"

#include "app/widgets/theme.h"
#include "core/layout/stored_layout.h"
#include "core/system/posix.h"

#include <QPainter>
#include <QResizeEvent>
#include <QTimer>

namespace wj {
namespace {

QRectF shownBoxOf(const GraphView &view, RecordId room, QPoint shift = {})
{
    return GraphPicture::shownBoxAt(view.cells()[room] + shift, view.scale());
}

void paintStairsOf(QPainter &painter, const GraphView &view, RecordId room)
{
    const int index = view.graph().indexes.value(room, -1);
    if (index < 0 || view.picture().onlyFloor() || !view.picture().areFloorsApart())
        return;
    painter.setPen(QPen(seriesColour(3, view.palette()), 1.5 / view.scale(), Qt::DotLine));
    for (const RoomGraph::Exit &exit : view.graph().rooms[index].exits) {
        if (exit.room >= 0 && view.plan().floorOf(exit.target) != view.plan().floorOf(room))
            painter.drawLine(GraphPicture::portOf(shownBoxOf(view, room), exit.direction),
                             GraphPicture::portOf(shownBoxOf(view, exit.target), opposite(exit.direction)));
    }
}

void paintHandles(QPainter &painter, const QRectF &box)
{
    for (const Direction direction : allDirections) {
        const QPointF port = GraphPicture::portOf(box, direction);
        const double rise = direction == Direction::Up ? -6 : 6;
        if (stepOf(direction).isNull())
            painter.drawPolygon(QPolygonF{port + QPointF(0, rise), port + QPointF(-6, -rise / 2),
                                          port + QPointF(6, -rise / 2)});
        else
            painter.drawEllipse(port, 4.5, 4.5);
    }
}

/// Draws what lies over the graph, in scene units: handles, a drag in progress, and where the selected room's
/// stairs arrive.
void paintSketch(QPainter &painter, const GraphView &view)
{
    const GraphView::Sketch &sketch = view.sketch();
    QColor accent = view.palette().color(QPalette::Highlight);
    painter.setRenderHint(QPainter::Antialiasing);
    if (view.selectedRooms().size() == 1)
        paintStairsOf(painter, view, *view.selectedRooms().begin());
    painter.setPen(QPen(accent, 1.5));
    painter.setBrush(view.palette().base());
    if (view.cells().contains(sketch.hoveredRoom)
        && view.picture().showsFloor(view.plan().floorOf(sketch.hoveredRoom)))
        paintHandles(painter, shownBoxOf(view, sketch.hoveredRoom));
    painter.setPen(QPen(accent, std::max(2.0, 1 / view.scale()), Qt::DashLine));
    accent.setAlpha(40);
    painter.setBrush(accent);
    if (sketch.line)
        painter.drawLine(*sketch.line);
    if (!sketch.band.isEmpty())
        painter.drawRect(sketch.band);
    if (view.cells().contains(sketch.target))
        painter.drawRoundedRect(shownBoxOf(view, sketch.target).adjusted(-5, -5, 5, 5), 10, 10);
    if (sketch.shift.isNull())
        return;
    for (const RecordId room : view.selectedRooms())
        painter.drawRoundedRect(shownBoxOf(view, room, sketch.shift), 7, 7);
}

} // namespace

GraphView::GraphView(Workspace &workspace, const Preferences &preferences)
    : Canvas(preferences, 1), m_workspace(workspace)
{
    setAccessibleName(tr("Exit graph"));
    setAccessibleDescription(tr("Arrow keys walk, Ctrl with an arrow digs, and Enter opens the form."));
    // Fitting is done once, or each dig and each panel would shrink the rooms.
    connect(this, &Canvas::viewpointChanged, this, [this] { holdStill(); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::changed, this, &GraphView::follow);
    connect(&workspace, &Workspace::selected, this, &GraphView::followSelection);
    connect(&workspace, &Workspace::changed, this,
            &GraphView::followSelection); // a thing may be in another room now
    connect(&workspace, &Workspace::worldReplaced, this, [this] { m_plans.clear(); });
    connect(&workspace, &Workspace::problemsChanged, this, &GraphView::markProblems);
    connect(&workspace, &Workspace::dangerChanged, this,
            [this](const QHash<RecordId, double> &rooms) { setMark(m_marks.danger, rooms); });
    connect(&workspace, &Workspace::differencesChanged, this,
            [this](const QSet<RecordId> &rooms) { setMark(m_marks.changed, rooms); });
    connect(&workspace, &Workspace::playersMoved, this, [this](const QList<RecordId> &rooms) {
        QHash<RecordId, int> players;
        for (const RecordId room : rooms)
            ++players[room];
        setMark(m_marks.players, players);
    });
}

GraphView::Drawn GraphView::draw(const World &world, DocumentId id, const FloorPlan &before,
                                 const std::stop_token &stop)
{
    if (id < 0 || stop.stop_requested())
        return {};
    const FloorPlan plan = planFloors(roomGraphOf(world, id, stop), arrangement(world, id), before);
    if (stop.stop_requested())
        return {};
    Drawn drawn{plan, GraphPicture(plan.graph, plan.cells, plan.floors)};
    const auto withSigns = std::ranges::fold_left(GraphPicture::livelyKinds, RecordKinds(), std::bit_or());
    for (const RoomGraph::Room &room : plan.graph.rooms) {
        if (const RecordKinds life = world.game().life(world, world.locate(room.id)) & withSigns)
            drawn.life.insert(room.id, life);
    }
    return drawn;
}

void GraphView::open(DocumentId id)
{
    m_document = id;
    m_marks = {.danger = m_marks.danger, .changed = m_marks.changed};
    m_sketch = {};
    m_firstView.reset();
    m_drawn = {};
    layOut();
    markProblems();
}

void GraphView::showFirst(const QVariantMap &view)
{
    m_firstView = view;
    takeFirstView();
}

void GraphView::takeFirstView()
{
    constexpr double leastReadable = 0.38;
    constexpr double roomy = 0.75;
    constexpr double largest = 0.9; // which leaves room to dig
    restoreView(*m_firstView);
    if (isFitted() && (scale() < leastReadable || scale() > largest))
        centreOn(currentRoom(), scale() > largest ? largest : roomy);
    holdStill();
    leaveEmptySpace();
}

void GraphView::centreOn(RecordId room, double scale)
{
    const QRectF bounds = picture().bounds();
    const QSizeF half = QSizeF(viewport()->size()) / scale / 2;
    const auto within = [](double wanted, double low, double high) {
        return low < high ? std::clamp(wanted, low, high) : (low + high) / 2;
    };
    const QPointF centre = GraphPicture::boxAt(cells().value(room)).center();
    setViewpoint({{within(centre.x(), bounds.left() + half.width(), bounds.right() - half.width()),
                   within(centre.y(), bounds.top() + half.height(), bounds.bottom() - half.height())},
                  scale});
}

void GraphView::leaveEmptySpace()
{
    if (cells().isEmpty() || !picture().roomsIn(visibleScene()).empty())
        return;
    const std::vector<int> shown = picture().roomsIn(picture().bounds());
    showRoom(cells().contains(currentRoom()) ? currentRoom() : picture().rooms()[shown.front()].id);
}

void GraphView::setShowsOneFloor(bool isOne)
{
    m_showsOneFloor = isOne;
    followFloor(currentRoom());
}

void GraphView::showFloor(int floor)
{
    const RecordId here = currentRoom();
    // Best is the current room, then one that its stairs lead to, and then any that has stairs.
    const auto rank = [&](const RoomGraph::Room &room) {
        const auto leadsHere = [&](const RoomGraph::Exit &exit) { return exit.target == here; };
        const auto isStairs = [](const RoomGraph::Exit &exit) { return stepOf(exit.direction).isNull(); };
        return std::tuple(plan().floorOf(room.id) == floor, room.id == here,
                          here != RecordId::None && std::ranges::any_of(room.exits, leadsHere),
                          std::ranges::any_of(room.exits, isStairs));
    };
    if (!picture().floors().contains(floor))
        return;
    const RecordId room = std::ranges::max_element(graph().rooms, {}, rank)->id;
    m_showsOneFloor = true;
    if (room != here || m_marks.selected.size() > 1)
        m_workspace.selectSeveral({room}, room);
    followFloor(here);
}

bool GraphView::chooseFloor()
{
    const std::optional<int> before = picture().onlyFloor();
    std::optional<int> floor;
    if (m_showsOneFloor && picture().floors().size() > 1) {
        floor = cells().contains(currentRoom()) ? plan().floorOf(currentRoom()) : before.value_or(0);
        if (!picture().floors().contains(*floor))
            floor = picture().floors().firstKey();
    }
    m_drawn.picture.showOnly(floor);
    return floor != before;
}

void GraphView::followFloor(RecordId left)
{
    if (!chooseFloor())
        return;
    if (isInSight(left) && cells().contains(currentRoom()))
        scrollBy((GraphPicture::boxAt(cells()[currentRoom()] - cells()[left]).center()) * scale());
    else
        centreOn(currentRoom(), scale());
    emit redrawn();
}

void GraphView::setHues(const std::optional<QHash<RecordId, QRgb>> &hues)
{
    setMark(m_marks.hues, hues);
}

void GraphView::layOutAfresh()
{
    m_plans.remove(m_document);
    layOut();
}

void GraphView::follow(const Change &change)
{
    if (m_document < 0)
        return;
    // A change to another zone can mend or break a link into it.
    if (change.effect == Effect::Structure)
        layOut();
    else
        relabel(change.records.edited);
}

void GraphView::layOut()
{
    constexpr int mostWorthWaitingFor = 1500;
    m_editedSince.clear();
    if (m_document < 0 || m_workspace.world()[m_document].records().size() <= mostWorthWaitingFor) {
        m_drawing.cancel();
        adopt(draw(m_workspace.world(), m_document, m_plans.value(m_document)));
        return;
    }
    m_drawing.start([world = m_workspace.world(), id = m_document, before = m_plans.value(m_document)](
                        const std::stop_token &stop) { return draw(world, id, before, stop); },
                    [this](Drawn drawn) { adopt(std::move(drawn)); });
    emit redrawn();
    viewport()->update();
}

void GraphView::relabel(const QSet<RecordId> &records)
{
    if (m_drawing.isRunning())
        m_editedSince += records;
    const World &world = m_workspace.world();
    for (const RecordId id : records) {
        if (const RecordAddress room = world.locate(id);
            room.isValid() && graph().indexes.contains(id)
            && m_drawn.picture.rename(graph().indexes[id], outlineOf(world, room).name))
            viewport()->update();
    }
}

void GraphView::adopt(Drawn drawn)
{
    const bool followsRoom = m_marks.selected.isEmpty() || isInSight(currentRoom());
    m_marks.life = std::move(drawn.life);
    drawn.picture.showOnly(picture().onlyFloor());
    if (m_document >= 0)
        m_plans.insert(m_document, drawn.plan);
    // Freeing a large picture takes as long as several frames.
    QThreadPool::globalInstance()->start([old = std::exchange(m_drawn, std::move(drawn))]() mutable {
        constexpr qsizetype manyRooms = 10'000;
        const bool isLarge = old.picture.rooms().size() > manyRooms;
        old = {};
        if (isLarge)
            posix::returnFreedMemory();
    });
    relabel(std::exchange(m_editedSince, {}));
    m_marks.selectedWay = -1;
    m_marks.selected.removeIf([this](RecordId room) { return !cells().contains(room); });
    if (m_marks.selected.isEmpty() && cells().contains(currentRoom()))
        m_marks.selected = {currentRoom()};
    chooseFloor();
    updateScrollBars();
    if (m_firstView)
        takeFirstView();
    if (followsRoom && !isInSight(currentRoom()))
        showRoom(currentRoom());
    leaveEmptySpace();
    viewport()->update();
    emit redrawn();
}

bool GraphView::isInSight(RecordId room) const
{
    return cells().contains(room) && visibleScene().intersects(GraphPicture::boxAt(cells()[room]));
}

void GraphView::showRoom(RecordId room)
{
    if (!cells().contains(room))
        return;
    const QRectF shown = fromScene(GraphPicture::boxAt(cells()[room]).adjusted(-24, -20, 24, 20));
    const auto scrollFor = [](double begin, double end, double size) {
        const double least = std::min(begin, 0.0) + std::max(end - size, 0.0);
        return std::abs(least) > size ? (begin + end - size) / 2 : least;
    };
    const QPointF scroll(scrollFor(shown.left(), shown.right(), viewport()->width()),
                         scrollFor(shown.top(), shown.bottom(), viewport()->height()));
    if (!scroll.isNull())
        scrollBy(scroll);
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    const RecordId room = currentRoom();
    const QRectF before(toScene({}), QSizeF(event->oldSize()) / scale());
    const bool wasInSight = cells().contains(room) && before.intersects(GraphPicture::boxAt(cells()[room]));
    // The top left corner stays. It gives way only to keep the room in sight, and comes back when it can.
    if (m_firstView)
        takeFirstView();
    else
        scrollBy(before.topLeft() == m_givenWay.p2() ? (m_givenWay.p1() - m_givenWay.p2()) * scale()
                                                     : QPointF());
    m_givenWay.setP1(toScene({}));
    if (wasInSight && !visibleScene().contains(GraphPicture::boxAt(cells()[room])))
        showRoom(room);
    m_givenWay.setP2(toScene({}));
}

RecordId GraphView::currentRoom() const
{
    const RecordAddress room = roomOf(m_workspace.world(), m_workspace.selectedRecord());
    return room.document == m_document ? m_workspace.world().idOf(room) : RecordId::None;
}

void GraphView::followSelection()
{
    followFloor(m_marks.selected.size() == 1 ? *m_marks.selected.cbegin() : RecordId::None);
    const RecordId room = currentRoom();
    const QList<RecordId> &several = m_workspace.selection().several;
    QSet<RecordId> rooms(several.begin(), several.end());
    rooms.removeIf([this](RecordId id) { return !cells().contains(id); });
    if (room != RecordId::None)
        rooms.insert(room);
    if (rooms == m_marks.selected)
        return;
    m_marks.selected = rooms;
    m_marks.selectedWay = -1;
    showRoom(room);
    viewport()->update();
}

void GraphView::selectRooms(QSet<RecordId> rooms, RecordId current)
{
    m_marks.selected = std::move(rooms);
    m_marks.selectedWay = -1;
    m_workspace.selectSeveral(m_marks.selected.values(), current);
    viewport()->update();
}

void GraphView::selectWay(int index)
{
    const RecordId room = picture().ways()[index].link.room;
    selectRooms({room}, room);
    m_marks.selectedWay = index;
}

void GraphView::setSketch(const Sketch &sketch)
{
    setMark(m_sketch, sketch);
}

void GraphView::markProblems()
{
    const World &world = m_workspace.world();
    QHash<RecordId, Severity> worst;
    m_problems.clear();
    for (const DocumentId file : zoneAround(world, m_document).files) {
        for (const Problem &problem : m_workspace.problems(file)) {
            const RecordId room = world.idOf(roomOf(world, world.locate(problem.id)));
            m_problems.insert(room, problem);
            if (problem.severity != Severity::Info)
                worst[room] = std::min(worst.value(room, Severity::Warning), problem.severity);
        }
    }
    setMark(m_marks.problems, worst);
}

void GraphView::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_drawing.isRunning())
        m_firstView.reset();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    if (cells().isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         m_drawing.isRunning() ? tr("Laying out the rooms…")
                                               : tr("This zone has no rooms yet. Press R to add one."));
        return;
    }
    painter.translate(fromScene(QPointF()));
    painter.scale(scale(), scale());
    picture().draw(painter, visibleScene(), palette(), m_marks, &m_faces);
    paintSketch(painter, *this);
}

} // namespace wj
