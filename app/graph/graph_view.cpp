#include "app/graph/graph_view.h"

#include "core/world/settings.h"

#include <QPainter>
#include <QResizeEvent>
#include <QTimer>

namespace wj {

GraphView::GraphView(Workspace &workspace, const Preferences &preferences)
    : Canvas(preferences, 1), m_workspace(workspace)
{
    setAccessibleName(tr("Exit graph"));
    setAccessibleDescription(tr("Arrow keys walk, Ctrl with an arrow digs, and Enter opens the form."));
    connect(&workspace, &Workspace::changed, this, &GraphView::followEdit);
    connect(&workspace, &Workspace::selected, this, &GraphView::followSelection);
    connect(&workspace, &Workspace::changed, this,
            &GraphView::followSelection); // a thing may be in another room now
    connect(&workspace, &Workspace::problemsChanged, this, &GraphView::markProblems);
    connect(&workspace, &Workspace::playersMoved, this, [this](const QList<RecordId> &rooms) {
        m_marks.players.clear();
        for (const RecordId room : rooms) {
            if (room.document == m_document)
                ++m_marks.players[room.record];
        }
        viewport()->update();
    });
}

GraphView::Drawn GraphView::draw(const World &world, DocumentId id)
{
    if (id < 0)
        return {};
    const RoomCells cells = layOutRooms(world[id].zone(), settings::arrangement(world, id));
    return {cells, GraphPicture(world, id, cells), world[id].jar().size()};
}

void GraphView::open(DocumentId id)
{
    m_document = id;
    m_marks = {};
    m_sketch = {};
    m_isFirstView = false;
    m_drawing.cancel();
    adopt(draw(m_workspace.world(), id));
    markProblems();
}

void GraphView::showFirst(const QVariantMap &view)
{
    m_isFirstView = !view.contains(u"scale"_s);
    restoreView(view);
    // Once the docks have taken their room.
    QTimer::singleShot(0, this, &GraphView::keepReadable);
}

void GraphView::keepReadable()
{
    constexpr double readable = 0.66;
    if (!m_isFirstView || !isFitted() || scale() >= readable || cells().isEmpty())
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

void GraphView::followEdit()
{
    constexpr int quickRooms = 150;
    if (m_document < 0)
        return;
    // While every record keeps its index the old picture stays usable, so typing need not wait for a large
    // one.
    if (const bool keepsIndexes = m_workspace.world()[m_document].jar().size() == m_drawn.records;
        keepsIndexes && cells().size() > quickRooms) {
        m_drawing.start(
            [world = m_workspace.world(), id = m_document](const std::stop_token &stop) {
                return stop.stop_requested() ? Drawn() : draw(world, id);
            },
            [this](Drawn drawn) { adopt(std::move(drawn)); });
    } else {
        m_drawing.cancel();
        if (!keepsIndexes)
            m_marks.selected.clear();
        adopt(draw(m_workspace.world(), m_document));
    }
}

void GraphView::adopt(Drawn drawn)
{
    const bool followsRoom = m_marks.selected.isEmpty() || isInSight(currentRoom());
    m_drawn = std::move(drawn);
    m_marks.selectedWay = -1;
    m_marks.selected.removeIf([this](int room) { return !cells().contains(room); });
    if (m_marks.selected.isEmpty() && currentRoom() >= 0)
        m_marks.selected = {currentRoom()};
    isFitted() ? fit() : updateScrollBars();
    if (followsRoom && !isInSight(currentRoom()))
        showRoom(currentRoom());
    // A new layout can leave the view on empty space.
    if (const QList<int> rooms = cells().keys();
        !rooms.isEmpty() && std::ranges::none_of(rooms, [this](int room) { return isInSight(room); }))
        showRoom(currentRoom() >= 0 ? currentRoom() : std::ranges::min(rooms));
    keepReadable();
    viewport()->update();
}

bool GraphView::isInSight(int room) const
{
    return cells().contains(room) && visibleScene().intersects(GraphPicture::boxAt(cells()[room]));
}

void GraphView::showRoom(int room)
{
    if (room >= 0 && !isFitted())
        ensureVisible(GraphPicture::boxAt(cells()[room]).adjusted(-40, -30, 40, 30));
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    const QRectF before(toScene({}), QSizeF(event->oldSize()) / scale());
    Canvas::resizeEvent(event);
    if (const int room = currentRoom(); room >= 0 && before.contains(GraphPicture::boxAt(cells()[room])))
        showRoom(room);
}

int GraphView::currentRoom() const
{
    const Place &place = m_workspace.selection();
    const int record = m_document >= 0 && place.document == m_document ? zone().roomOf(place.record) : -1;
    return cells().contains(record) ? record : -1;
}

void GraphView::followSelection()
{
    const int room = currentRoom();
    if (m_marks.selected.contains(room))
        return;
    m_marks.selected = room < 0 ? QSet<int>() : QSet<int>{room};
    m_marks.selectedWay = -1;
    showRoom(room);
    viewport()->update();
}

void GraphView::selectRooms(QSet<int> rooms, int current)
{
    m_marks.selected = std::move(rooms);
    m_marks.selectedWay = -1;
    if (current >= 0)
        m_workspace.select(Place::of({m_document, current}));
    viewport()->update();
}

void GraphView::selectWay(int index)
{
    const int room = picture().ways()[index].link.room;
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
            m_marks.problems[problem.record] =
                std::min(m_marks.problems.value(problem.record, Severity::Warning), problem.severity);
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
                         tr("This zone has no rooms yet. Press R to add one."));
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
            stepOf(direction).isNull()
                ? painter.drawPolygon(QPolygonF{port + QPointF(0, rise), port + QPointF(-6, -rise / 2),
                                                port + QPointF(6, -rise / 2)})
                : painter.drawEllipse(port, 4.5, 4.5);
        }
    }
    painter.setPen(QPen(accent, 2, Qt::DashLine));
    accent.setAlpha(40);
    painter.setBrush(accent);
    if (m_sketch.line)
        painter.drawLine(*m_sketch.line);
    if (!m_sketch.band.isEmpty())
        painter.drawRect(m_sketch.band);
    for (const int room : m_sketch.shift.isNull() ? QSet<int>() : m_marks.selected)
        painter.drawRoundedRect(GraphPicture::boxAt(cells()[room] + m_sketch.shift), 7, 7);
}

} // namespace wj
