#include "app/graph/graph_input.h"

#include "app/forms/dragged_things.h"
#include "app/widgets/compass_keys.h"
#include "app/widgets/controls.h"
#include "core/layout/floors.h"
#include "core/text/lists.h"

#include <QKeyEvent>
#include <QToolTip>

namespace wj {
namespace {

/// What its signs stand for, in lines.
QStringList lifeIn(const World &world, RecordAddress room)
{
    constexpr qsizetype mostNamed = 8;
    if (!room.isValid())
        return {};
    QStringList held;
    for (const Holding &holding : world.game().contents(world, room))
        held.append(outlineOf(world, holding.thing).name);
    held.removeDuplicates();
    held.removeAll(QString());
    QStringList lines;
    if (!held.isEmpty())
        lines.append(Tr::tr("Holds %1").arg(commaList(held, mostNamed)));
    if (world.game().life(world, room).testFlag(RecordKind::Shop))
        lines.append(Tr::tr("A shop trades here"));
    if (world.game().life(world, room).testFlag(RecordKind::Trigger))
        lines.append(Tr::tr("A script runs here"));
    return lines;
}

} // namespace

GraphInput::GraphInput(GraphView &view, const Context &context)
    : QObject(&view), m_view(view), m_workspace(context.workspace), m_commands(view, context)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setAcceptDrops(true);
    connect(&m_workspace, &Workspace::changed, this, &GraphInput::cancel);
    connect(&m_commands, &GraphCommands::nameWanted, this, &GraphInput::activated);
}

bool GraphInput::eventFilter(QObject *watched, QEvent *event)
{
    const auto mouse = [event]() -> const QMouseEvent & { return *static_cast<QMouseEvent *>(event); };
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress)
        return watched == &m_view && m_view.document() >= 0 && pressKey(*static_cast<QKeyEvent *>(event));
    if (type == QEvent::ContextMenu) {
        m_commands.popUpMenu(static_cast<QContextMenuEvent *>(event)->globalPos());
        return true;
    }
    if (type == QEvent::DragLeave)
        cancel();
    // Files are left to the window, which opens them.
    if ((type == QEvent::DragEnter || type == QEvent::DragMove || type == QEvent::Drop) && watched != &m_view
        && static_cast<QDropEvent *>(event)->mimeData()->hasFormat(DraggedThings::format())) {
        carry(*static_cast<QDropEvent *>(event));
        return true;
    }
    if (watched == &m_view || (!event->isPointerEvent() && type != QEvent::ToolTip) || m_view.document() < 0)
        return false;
    if (type == QEvent::MouseButtonPress && m_view.viewport()->cursor().shape() != Qt::OpenHandCursor)
        press(mouse());
    else if (type == QEvent::MouseButtonDblClick)
        activate(m_view.toScene(mouse().position()));
    else if (type == QEvent::MouseMove)
        move(m_view.toScene(mouse().position()));
    else if (type == QEvent::MouseButtonRelease)
        release(mouse());
    else if (const auto *help = type == QEvent::ToolTip ? static_cast<QHelpEvent *>(event) : nullptr)
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(m_view.toScene(help->pos()))), &m_view);
    return type == QEvent::ToolTip;
}

GraphInput::Port GraphInput::portAt(QPointF point) const
{
    const QRectF box = GraphPicture::shownBoxAt(GraphPicture::cellAt(point), m_view.scale());
    for (const Direction direction : allDirections) {
        if (QLineF(point, GraphPicture::portOf(box, direction)).length() < 8)
            return {m_view.picture().roomAt(box.center()), direction};
    }
    return {};
}

void GraphInput::press(const QMouseEvent &event)
{
    if (m_drag != Drag::None || event.button() == Qt::MiddleButton)
        return cancel();
    m_start = m_view.toScene(event.position());
    const bool isLeft = event.button() == Qt::LeftButton;
    const bool toggles = event.modifiers().testFlag(Qt::ControlModifier);
    const RecordId room = m_view.picture().roomAt(m_start, m_view.scale());
    QSet<RecordId> rooms = m_view.selectedRooms();
    m_port = portAt(m_start);
    if (isLeft && m_port.room != RecordId::None) {
        m_view.selectRooms({m_port.room}, m_port.room);
        m_drag = Drag::Connect;
    } else if (room != RecordId::None && toggles) {
        const bool wasSelected = rooms.remove(room);
        m_view.selectRooms(wasSelected ? rooms : rooms + QSet<RecordId>{room},
                           wasSelected ? RecordId::None : room);
    } else if (room != RecordId::None) {
        m_view.selectRooms(rooms.contains(room) ? rooms : QSet<RecordId>{room}, room);
        m_drag = isLeft ? Drag::Move : Drag::None;
    } else if (const int way = m_view.picture().wayAt(m_start, m_view.scale()); way >= 0) {
        m_view.selectWay(way);
    } else {
        m_view.selectRooms(toggles ? rooms : QSet<RecordId>(), RecordId::None);
        m_drag = isLeft ? Drag::Band : Drag::None;
    }
}

void GraphInput::move(QPointF point)
{
    const Port port = portAt(point);
    GraphView::Sketch sketch{port.room != RecordId::None ? port.room
                                                         : m_view.picture().roomAt(point, m_view.scale())};
    if (m_drag == Drag::Connect)
        sketch.line =
            QLineF(GraphPicture::portOf(GraphPicture::shownBoxAt(m_view.cells()[m_port.room], m_view.scale()),
                                        m_port.direction),
                   point);
    else if (m_drag == Drag::Move)
        sketch = {.shift = GraphPicture::cellAt(point) - GraphPicture::cellAt(m_start)};
    else if (m_drag == Drag::Band)
        sketch = {.band = QRectF(m_start, point).normalized()};
    m_view.setToolCursor(port.room != RecordId::None || m_drag == Drag::Connect ? Qt::CrossCursor
                                                                                : Qt::ArrowCursor);
    if (m_drag != Drag::None || sketch.hoveredRoom != m_view.sketch().hoveredRoom)
        m_view.setSketch(sketch);
}

void GraphInput::release(const QMouseEvent &event)
{
    constexpr double shortestDrag = 20;
    const QPointF point = m_view.toScene(event.position());
    move(point);
    const GraphView::Sketch sketch = m_view.sketch();
    const Drag drag = m_drag;
    cancel();
    if (drag == Drag::Move) {
        m_commands.moveSelection(sketch.shift);
    } else if (drag == Drag::Connect && QLineF(m_start, point).length() > shortestDrag) {
        if (sketch.hoveredRoom == RecordId::None)
            m_commands.dig(m_port.direction);
        else if (sketch.hoveredRoom != m_port.room)
            m_commands.connectTo(m_port.room, m_port.direction, sketch.hoveredRoom);
    } else if (drag == Drag::Band) {
        QSet<RecordId> rooms = m_view.selectedRooms();
        for (const int room : m_view.picture().roomsIn(sketch.band, m_view.scale()))
            rooms.insert(m_view.picture().rooms()[room].id);
        m_view.selectRooms(rooms, rooms.isEmpty() ? RecordId::None : std::ranges::min(rooms));
    }
}

void GraphInput::activate(QPointF point)
{
    if (m_view.picture().roomAt(point, m_view.scale()) != RecordId::None)
        return emit activated();
    if (const int index = m_view.picture().wayAt(point, m_view.scale()); index >= 0) {
        const GraphPicture::Way way = m_view.picture().ways()[index];
        m_view.selectWay(index);
        if (way.link.exit.door != RecordId::None && way.link.form != Link::Stub)
            m_workspace.select({m_view.document(), way.link.exit.door});
        else
            m_commands.walk(way.link.exit.direction);
    }
}

bool GraphInput::pressKey(const QKeyEvent &event)
{
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const auto direction = directionOfKey(event.key());
    if (direction && modifiers == Qt::ShiftModifier)
        m_commands.moveSelection(stepOf(*direction));
    else if (direction && modifiers == Qt::NoModifier)
        m_commands.walk(*direction);
    else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        emit activated();
    else if (event.key() == Qt::Key_Escape)
        cancel();
    else
        return false;
    return true;
}

void GraphInput::carry(QDropEvent &event)
{
    const QPointF point = m_view.toScene(event.position());
    const RecordId id = m_view.picture().roomAt(point, m_view.scale());
    const RecordAddress room = m_workspace.world().locate(id);
    const bool fits = DraggedThings::canDrop(event.mimeData(), m_workspace, room);
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(fits || event.type() == QEvent::DragEnter);
    m_view.setSketch({.target = fits && event.type() != QEvent::Drop ? id : RecordId::None});
    if (event.type() == QEvent::DragMove) // near an edge, it brings more rooms into sight
        m_view.ensureVisible(QRectF(point, point) + QMarginsF(24, 24, 24, 24));
    else if (event.type() == QEvent::Drop && fits && DraggedThings::drop(event.mimeData(), m_workspace, room))
        m_view.selectRooms({id}, id);
}

void GraphInput::cancel()
{
    m_drag = Drag::None;
    m_view.setSketch({});
}

QString GraphInput::toolTipAt(QPointF point) const
{
    const auto titleOfRoom = [&world = m_workspace.world()](RecordId id) {
        return world.locate(id).isValid() ? titleOf(world, world.locate(id)) : QString();
    };
    if (const Port port = portAt(point); port.room != RecordId::None)
        return tr("%1: drag to a room to connect it, or to an empty place to dig.")
            .arg(directionLabel(port.direction));
    if (const RecordId room = m_view.picture().roomAt(point, m_view.scale()); room != RecordId::None) {
        QStringList lines{titleOfRoom(room)};
        if (m_view.picture().floors().size() > 1)
            lines.append(floorLabel(m_view.plan().floorOf(room)));
        lines += lifeIn(m_workspace.world(), m_workspace.world().locate(room));
        for (const Problem &problem : m_view.problems().values(room))
            lines.append(problem.message);
        return lines.join(u'\n');
    }
    const int index = m_view.picture().wayAt(point, m_view.scale());
    if (index < 0)
        return {};
    const GraphPicture::Way &way = m_view.picture().ways()[index];
    if (way.link.exit.isUnfinished())
        return tr("%1 leads nowhere yet.").arg(directionLabel(way.link.exit.direction));
    const QString target = way.isBroken() ? tr("%1, which does not exist").arg(way.link.exit.label)
                                          : titleOfRoom(way.link.exit.target);
    return tr("%1 to %2").arg(directionLabel(way.link.exit.direction), target);
}

} // namespace wj
