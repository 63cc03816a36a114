#include "app/graph/graph_commands.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/workspace/deletion.h"
#include "core/edits/digging.h"
#include "core/layout/stored_layout.h"
#include "core/making/making.h"
#include "core/table/rows.h"

#include <QTimer>

namespace wj {

GraphCommands::GraphCommands(GraphView &view, const Context &context)
    : m_view(view), m_context(context), m_workspace(context.workspace)
{
    Actions &actions = context.actions;
    actions.addSeparator(Menu::Zone);
    m_digMenu = actions.addSubmenu(Menu::Zone, tr("Di&g"));
    m_digMenu->setObjectName("dig");
    m_digMenu->setIcon(icon("dig"));
    m_naming.emplace(view, m_workspace, *m_digMenu);
    // In the order of Direction. The diagonals are where a keypad has them.
    constexpr std::array<std::pair<const char *, const char *>, 10> digs{
        {{"dig.n", "Ctrl+Up; Ctrl+Num+8"},
         {"dig.ne", "Ctrl+PgUp; Ctrl+Num+9"},
         {"dig.e", "Ctrl+Right; Ctrl+Num+6"},
         {"dig.se", "Ctrl+PgDown; Ctrl+Num+3"},
         {"dig.s", "Ctrl+Down; Ctrl+Num+2"},
         {"dig.sw", "Ctrl+End; Ctrl+Num+1"},
         {"dig.w", "Ctrl+Left; Ctrl+Num+4"},
         {"dig.nw", "Ctrl+Home; Ctrl+Num+7"},
         {"dig.u", "Ctrl+U"},
         {"dig.d", "Ctrl+D"}}};
    for (const Direction direction : allDirections) {
        const auto &[id, keys] = digs[int(direction)];
        actions.add(Menu::Zone,
                    {id, tr("Dig %1").arg(directionLabel(direction)), keys, nullptr, &view, m_digMenu},
                    [this, direction] { dig(direction); });
    }
    QMenu *menu = actions.addSubmenu(Menu::Zone, tr("Gr&aph"));
    actions.add(Menu::Zone, {"graph.addRoom", tr("Add Room"), "R", "room", &view, menu},
                [this] { addRoom(); });
    actions.add(Menu::Zone, {"graph.connect", tr("Connect To…"), "C", "connect", &view, menu},
                [this] { connectByName(); });
    actions.add(Menu::Zone, {"graph.door", tr("Add Door…"), "O", "door", &view, menu}, [this] { addDoor(); });
    actions.add(Menu::Zone, {"graph.put", tr("Put a Thing Here…"), "P", "item", &view, menu},
                [this] { putThing(); });
    actions.add(Menu::Zone, {"graph.oneWay", tr("One Way or Both Ways…"), "A", nullptr, &view, menu},
                [this] { toggleOneWay(); });
    actions.add(Menu::Zone, {"graph.disconnect", tr("Remove Exit…"), "X", "list-remove", &view, menu},
                [this] {
                    withExit(tr("Remove which exit?"), [this](RecordAddress from, const Way &exit) {
                        m_workspace.perform(tr("Remove Exit"),
                                            disconnectRooms(m_workspace.world(), from, exit.direction));
                    });
                });
    actions.add(Menu::Zone, {"graph.delete", tr("Delete Selection"), "Del", "edit-delete", &view, menu},
                [this] { deleteSelection(); });
    actions.add(Menu::Zone, {"graph.arrange", tr("Arrange Automatically"), "", "view-refresh", nullptr, menu},
                [this] {
                    if (m_view.document() < 0)
                        return;
                    const DocumentId layout =
                        m_workspace.settingsJar(layoutName(m_workspace.world(), m_view.document()));
                    m_workspace.perform(tr("Arrange Rooms"), arrangeRooms(m_workspace.world(), layout, {}));
                    m_view.layOutAfresh();
                });
}

std::optional<RecordAddress> GraphCommands::room()
{
    if (const RecordAddress room = world().locate(m_view.currentRoom()); room.isValid())
        return room;
    emit m_workspace.refused(tr("Select a room first."));
    return std::nullopt;
}

void GraphCommands::walk(Direction direction)
{
    const RecordId here = m_view.currentRoom();
    if (here == RecordId::None) {
        if (const std::vector<int> shown = m_view.picture().roomsIn(m_view.picture().bounds());
            !shown.empty())
            m_workspace.select({m_view.document(), m_view.picture().rooms()[shown.front()].id});
        return;
    }
    const auto way = wayOf(world(), world().locate(here), direction);
    RecordAddress target = way.value_or(Way()).target;
    if (!way && m_view.cells().contains(here))
        target = world().locate(
            m_view.picture().roomAt(GraphPicture::boxAt(m_view.cells()[here] + stepOf(direction)).center()));
    if (target.isValid())
        m_workspace.revealRecord(target);
    else if (way)
        emit m_workspace.refused(Tr::tr("This exit leads to %1, which does not exist.").arg(way->label));
}

void GraphCommands::dig(Direction direction)
{
    const auto from = room();
    if (!from)
        return;
    m_naming->holdBack(); // unless a new room comes of it
    if (wayOf(world(), *from, direction))
        return walk(direction);
    if (const RecordId neighbour =
            roomNextDoor(m_view.graph(), m_view.cells(), world().idOf(*from), direction);
        neighbour != RecordId::None
        && m_view.plan().floorOf(neighbour) == m_view.plan().floorOf(world().idOf(*from)))
        return connectTo(world().idOf(*from), direction, neighbour);
    const auto dug = world().game().dig(world(), *from, direction);
    if (m_workspace.perform(tr("Dig"), dug.transform(editIn)))
        startNaming({from->document, dug->record});
}

void GraphCommands::startNaming(RecordAddress room)
{
    m_workspace.selectRecord(room);
    if (!m_view.isVisible())
        return;
    emit nameWanted();
    m_naming->begin();
}

void GraphCommands::connectTo(RecordId room, Direction direction, RecordId target)
{
    if (join(world().locate(room), direction, world().locate(target)))
        m_workspace.selectRecord(world().locate(target));
}

bool GraphCommands::join(RecordAddress from, Direction direction, RecordAddress target)
{
    // The picture of a large zone may still show a room that has just been deleted.
    if (!from.isValid() || !target.isValid()
        || !m_workspace.perform(tr("Connect Rooms"), connectRooms(world(), from, direction, target)))
        return false;
    // Later, as a change of selection clears such messages.
    if (const auto back = wayOf(world(), target, opposite(direction)); back && back->target != from)
        QTimer::singleShot(0, this, [this, label = back->label] {
            emit m_workspace.informed(
                tr("This exit is one way, as the way back leads to %1 already.").arg(label));
        });
    return true;
}

void GraphCommands::connectByName()
{
    const auto from = room();
    if (!from)
        return;
    QList<Picker::Item> directions;
    for (const Direction direction : allDirections) {
        const auto findRooms =
            Picker::rooms(world(), [=, this](RecordAddress target) { join(*from, direction, target); });
        const auto taken = wayOf(world(), *from, direction);
        directions.append(
            {{},
             directionLabel(direction),
             taken ? tr("Leads to %1").arg(taken->label) : QString(),
             [this, findRooms] { new Picker(&m_view, tr("To which room, in any zone?"), findRooms); }});
    }
    new Picker(&m_view, tr("Which way?"), Picker::among(directions));
}

void GraphCommands::addRoom()
{
    const DocumentId document = zoneAround(world(), m_workspace.selection().document).rooms;
    const auto created = world().gameOf(document).create(world(), {document}, RecordKind::Location);
    if (m_workspace.perform(tr("Add Room"), created.transform(editIn)))
        startNaming({document, created->record});
}

void GraphCommands::moveSelection(QPoint shift)
{
    if (shift.isNull() || m_view.selectedRooms().isEmpty())
        return;
    RoomCells cells = m_view.cells();
    for (const RecordId room : m_view.selectedRooms())
        cells[room] += shift;
    if (QSet<QPoint>(cells.begin(), cells.end()).size() != cells.size())
        return emit m_workspace.refused(tr("Another room is in the way."));
    const DocumentId layout = m_workspace.settingsJar(layoutName(m_workspace.world(), m_view.document()));
    m_workspace.perform(tr("Arrange Rooms"), arrangeRooms(m_workspace.world(), layout, cells));
}

void GraphCommands::withExit(const QString &question,
                             const std::function<void(RecordAddress, const Way &)> &run)
{
    if (const GraphPicture::Way *drawn = m_view.selectedWay()) {
        const RecordAddress from = world().locate(drawn->link.room);
        if (const Direction direction = drawn->link.exit.direction; from.isValid())
            run(from, wayOf(world(), from, direction).value_or(Way{direction}));
        return;
    }
    const auto from = room();
    if (!from)
        return;
    QList<Picker::Item> exits;
    for (const Way &exit : world().game().ways(world(), *from))
        exits.append({{},
                      directionLabel(exit.direction),
                      exit.leavesZone || !exit.target.isValid() ? exit.label : titleOf(world(), exit.target),
                      [=] { run(*from, exit); }});
    if (exits.isEmpty())
        return emit m_workspace.refused(
            tr("This room has no exits yet. Dig one with Ctrl and an arrow key."));
    new Picker(&m_view, question, Picker::among(exits));
}

void GraphCommands::deleteSelection()
{
    if (m_view.selectedWay())
        return m_context.actions["graph.disconnect"]->trigger();
    deleteAfterAsking(m_workspace, &m_view, table::rowsOf(world(), m_view.selectedRooms().values()));
}

void GraphCommands::toggleOneWay()
{
    withExit(tr("Change which exit?"), [this](RecordAddress from, const Way &exit) {
        m_workspace.perform(tr("Change Exit"), toggleWayBack(world(), from, exit));
    });
}

void GraphCommands::addDoor()
{
    withExit(tr("Put a door on which exit?"), [this](RecordAddress from, const Way &exit) {
        const auto door = world().game().addDoor(world(), from, exit.direction);
        if (m_workspace.perform(tr("Add Door"), door.transform(editIn)))
            m_workspace.selectRecord({from.document, door->record});
    });
}

void GraphCommands::putThing()
{
    const auto here = room();
    if (!here)
        return;
    QList<Picker::Item> things;
    for (const DocumentId file : zoneAround(world(), here->document).files) {
        for (const int record :
             recordsOf(world(), file, RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative)) {
            const RecordKind kind = outlineOf(world(), {file, record}).kind;
            things.append({icon(kind), printable(titleOf(world(), {file, record})), kindLabel(kind),
                           [this, thing = world().idOf({file, record}), id = world().idOf(*here)] {
                               m_workspace.perform(Tr::tr("Move Thing"),
                                                   making::drop(world(), {{thing}}, world().locate(id)));
                           }});
        }
    }
    new Picker(&m_view, tr("Put what in %1?").arg(titleOf(world(), *here)), Picker::among(things));
}

void GraphCommands::popUpMenu(QPoint at)
{
    auto *menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QList<const char *> ids{"graph.addRoom", "record.paste", "graph.arrange"};
    if (m_view.selectedWay()) {
        ids = {"graph.door", "graph.oneWay", "graph.disconnect"};
        if (m_view.selectedWay()->link.exit.isUnfinished())
            ids = {"graph.disconnect"};
    } else if (!m_view.selectedRooms().isEmpty()) {
        menu->addMenu(m_digMenu);
        ids = {"graph.connect",  "graph.door",        "graph.disconnect", "graph.put",  "record.newMobile",
               "record.newItem", "record.rename",     "record.usages",    "record.cut", "record.copy",
               "record.paste",   "record.moveToZone", "graph.delete"};
    }
    for (const char *id : std::as_const(ids))
        menu->addAction(m_context.actions[id]);
    menu->popup(at);
}

} // namespace wj
