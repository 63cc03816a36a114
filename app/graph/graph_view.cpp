#include "app/graph/graph_view.h"

#include "core/world/settings.h"

#include <QPainter>
#include <QResizeEvent>
#include <QTimer>

namespace wj {

constexpr double readableScale = 0.66;

GraphView::GraphView(Workspace &workspace, const Preferences &preferences)
    : Canvas(preferences, 1), m_workspace(workspace)
{
    setAccessibleName(tr("Exit graph"));
    setAccessibleDescription(tr("Arrow keys walk, Ctrl with an arrow digs, and Enter opens the form."));
    connect(&workspace, &Workspace::changed, this, &GraphView::follow);
    connect(&workspace, &Workspace::selected, this, &GraphView::followSelection);
    connect(&workspace, &Workspace::changed, this,
            &GraphView::followSelection); // a thing may be in another room now
    connect(&workspace, &Workspace::problemsChanged, this, &GraphView::markProblems);
    connect(&workspace, &Workspace::dangerChanged, this, [this](const QHash<RecordId, double> &rooms) {
        m_marks.danger = rooms;
        viewport()->update();
    });
    connect(&workspace, &Workspace::differencesChanged, this, [this](const QSet<RecordId> &rooms) {
        m_marks.changed = rooms;
        viewport()->update();
    });
    connect(&workspace, &Workspace::playersMoved, this, [this](const QList<RecordId> &rooms) {
        m_marks.players.clear();
        for (const RecordId room : rooms)
            ++m_marks.players[room];
        viewport()->update();
    });
}

GraphView::Drawn GraphView::draw(const World &world, DocumentId id, const std::stop_token &stop)
{
    if (id < 0 || stop.stop_requested())
        return {};
    const RoomGraph graph = roomGraphOf(world, id, stop);
    const RoomCells cells = layOutRooms(graph, settings::arrangement(world, id));
    return stop.stop_requested() ? Drawn() : Drawn{graph, cells, GraphPicture(graph, cells)};
}

void GraphView::open(DocumentId id)
{
    m_document = id;
    m_marks = {.danger = m_marks.danger, .changed = m_marks.changed};
    m_sketch = {};
    m_isFirstView = false;
    m_awaitedView.reset();
    m_drawn = {};
    layOut();
    markProblems();
}

void GraphView::showFirst(const QVariantMap &view)
{
    if (m_drawing.isRunning()) {
        m_awaitedView = view;
        return;
    }
    m_isFirstView = !view.contains(u"scale"_s);
    restoreView(view);
    // Once the docks have taken their room.
    QTimer::singleShot(0, this, &GraphView::keepReadable);
}

void GraphView::keepReadable()
{
    if (!m_isFirstView || !isFitted() || scale() >= readableScale || cells().isEmpty())
        return;
    m_isFirstView = false;
    const QRectF bounds = picture().bounds();
    const QSizeF half = QSizeF(viewport()->size()) / 0.75 / 2;
    const auto within = [](double wanted, double low, double high) {
        return low < high ? std::clamp(wanted, low, high) : (low + high) / 2;
    };
    const QPointF room = GraphPicture::boxAt(cells().value(currentRoom())).center();
    setViewpoint({{within(room.x(), bounds.left() + half.width(), bounds.right() - half.width()),
                   within(room.y(), bounds.top() + half.height(), bounds.bottom() - half.height())},
                  0.75});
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
        adopt(draw(m_workspace.world(), m_document));
        return;
    }
    m_drawing.start([world = m_workspace.world(),
                     id = m_document](const std::stop_token &stop) { return draw(world, id, stop); },
                    [this](Drawn drawn) { adopt(std::move(drawn)); });
    viewport()->update();
}

void GraphView::relabel(const QSet<RecordId> &records)
{
    if (m_drawing.isRunning())
        m_editedSince += records;
    const World &world = m_workspace.world();
    for (const RecordId id : records) {
        if (const RecordAddress room = world.locate(id); room.isValid() && graph().indexes.contains(id))
            m_drawn.picture.rename(graph().indexes[id], outlineOf(world, room).name);
    }
    viewport()->update();
}

void GraphView::adopt(Drawn drawn)
{
    const bool followsRoom = m_marks.selected.isEmpty() || isInSight(currentRoom());
    // Freeing a large picture takes as long as several frames.
    QThreadPool::globalInstance()->start([old = std::exchange(m_drawn, std::move(drawn))] {});
    relabel(std::exchange(m_editedSince, {}));
    m_marks.selectedWay = -1;
    m_marks.selected.removeIf([this](RecordId room) { return !cells().contains(room); });
    if (m_marks.selected.isEmpty() && cells().contains(currentRoom()))
        m_marks.selected = {currentRoom()};
    if (isFitted())
        fit();
    else
        updateScrollBars();
    if (const auto view = std::exchange(m_awaitedView, std::nullopt))
        showFirst(*view);
    if (followsRoom && !isInSight(currentRoom()))
        showRoom(currentRoom());
    // A new layout can leave the view on empty space.
    const auto isShown = [scene = visibleScene()](const GraphPicture::Room &room) {
        return scene.intersects(room.box());
    };
    if (!cells().isEmpty() && std::ranges::none_of(picture().rooms(), isShown))
        showRoom(cells().contains(currentRoom()) ? currentRoom() : picture().rooms().first().id);
    keepReadable();
    viewport()->update();
}

bool GraphView::isInSight(RecordId room) const
{
    return cells().contains(room) && visibleScene().intersects(GraphPicture::boxAt(cells()[room]));
}

void GraphView::showRoom(RecordId room)
{
    if (cells().contains(room) && !isFitted())
        ensureVisible(GraphPicture::boxAt(cells()[room]).adjusted(-40, -30, 40, 30));
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    const QRectF before(toScene({}), QSizeF(event->oldSize()) / scale());
    // A panel that opens must not shrink the rooms to bare Refs.
    const bool wasReadable = scale() >= readableScale;
    Canvas::resizeEvent(event);
    if (wasReadable && isFitted() && scale() < readableScale) {
        m_isFirstView = true;
        keepReadable();
    }
    if (const RecordId room = currentRoom();
        cells().contains(room) && before.contains(GraphPicture::boxAt(cells()[room])))
        showRoom(room);
}

RecordId GraphView::currentRoom() const
{
    const RecordAddress room = roomOf(m_workspace.world(), m_workspace.selectedRecord());
    return room.document == m_document ? m_workspace.world().idOf(room) : RecordId::None;
}

void GraphView::followSelection()
{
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
    m_sketch = sketch;
    viewport()->update();
}

void GraphView::markProblems()
{
    m_marks.problems.clear();
    for (const Problem &problem : m_workspace.problems(m_document)) {
        if (problem.severity != Severity::Info)
            m_marks.problems[problem.id] =
                std::min(m_marks.problems.value(problem.id, Severity::Warning), problem.severity);
    }
    viewport()->update();
}

void GraphView::paintEvent(QPaintEvent * /*event*/)
{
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
    picture().draw(painter, visibleScene(), palette(), m_marks);
    paintSketch(painter);
}

void GraphView::paintSketch(QPainter &painter) const
{
    QColor accent = palette().color(QPalette::Highlight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent, 1.5));
    painter.setBrush(palette().base());
    if (cells().contains(m_sketch.hoveredRoom)) {
        for (const Direction direction : allDirections) {
            const QPointF port =
                GraphPicture::portOf(GraphPicture::boxAt(cells()[m_sketch.hoveredRoom]), direction);
            const double rise = direction == Direction::Up ? -6 : 6;
            if (stepOf(direction).isNull())
                painter.drawPolygon(QPolygonF{port + QPointF(0, rise), port + QPointF(-6, -rise / 2),
                                              port + QPointF(6, -rise / 2)});
            else
                painter.drawEllipse(port, 4.5, 4.5);
        }
    }
    painter.setPen(QPen(accent, 2, Qt::DashLine));
    accent.setAlpha(40);
    painter.setBrush(accent);
    if (m_sketch.line)
        painter.drawLine(*m_sketch.line);
    if (!m_sketch.band.isEmpty())
        painter.drawRect(m_sketch.band);
    for (const RecordId room : m_sketch.shift.isNull() ? QSet<RecordId>() : m_marks.selected)
        painter.drawRoundedRect(GraphPicture::boxAt(cells()[room] + m_sketch.shift), 7, 7);
}

} // namespace wj
