#include "app/graph/graph_commands.h"

#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/workspace/deletion.h"
#include "core/world/placement_edits.h"
#include "core/world/search.h"
#include "core/world/settings.h"

namespace wj {

GraphCommands::GraphCommands(GraphView &view, const Context &context)
    : m_view(view), m_context(context), m_workspace(context.workspace)
{
    Actions &actions = context.actions;
    actions.addSeparator(Menu::Zone);
    m_digMenu = actions.addSubmenu(Menu::Zone, tr("Di&g"));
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
    actions.add(Menu::Zone, {"graph.connect", tr("Connect To…"), "C", nullptr, &view, menu},
                [this] { connectByName(); });
    actions.add(Menu::Zone, {"graph.door", tr("Add Door…"), "O", "door", &view, menu}, [this] { addDoor(); });
    actions.add(Menu::Zone, {"graph.oneWay", tr("One Way or Both Ways…"), "A", nullptr, &view, menu},
                [this] { toggleOneWay(); });
    actions.add(Menu::Zone, {"graph.disconnect", tr("Remove Exit…"), "X", "list-remove", &view, menu},
                [this] {
                    withExit(tr("Remove which exit?"), [this](RecordId from, const Exit &exit) {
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
                        m_workspace.settingsJar(settings::layoutName(m_workspace.world(), m_view.document()));
                    m_workspace.perform(
                        tr("Arrange Rooms"),
                        settings::arrangeRooms(m_workspace.world(), layout, m_view.zone(), {}));
                });
}

std::optional<RecordId> GraphCommands::room()
{
    if (m_view.currentRoom() >= 0)
        return RecordId{m_view.document(), m_view.currentRoom()};
    emit m_workspace.refused(tr("Select a room first."));
    return std::nullopt;
}

void GraphCommands::walk(Direction direction)
{
    const int here = m_view.currentRoom();
    if (here < 0) {
        if (!m_view.picture().rooms().isEmpty())
            m_workspace.select(Place::of({m_view.document(), m_view.picture().rooms().first().record}));
        return;
    }
    const QList<Exit> exits = m_view.zone().exits(here);
    const auto exit = std::ranges::find(exits, direction, &Exit::direction);
    const RecordId target =
        exit == exits.end()
            ? RecordId{m_view.document(), m_view.cells().key(m_view.cells()[here] + stepOf(direction), -1)}
            : m_workspace.world().follow(m_view.document(), *exit);
    if (target.isValid())
        emit m_workspace.reveal(Place::of(target));
    else if (exit != exits.end())
        emit m_workspace.refused(tr("This exit leads to %1, which does not exist.").arg(exit->target()));
}

void GraphCommands::dig(Direction direction)
{
    const auto from = room();
    if (!from)
        return;
    if (std::ranges::contains(m_view.zone().exits(from->record), direction, &Exit::direction))
        return walk(direction);
    if (const int neighbour = roomNextDoor(m_view.zone(), m_view.cells(), from->record, direction);
        neighbour >= 0)
        return connectTo(from->record, direction, neighbour);
    const auto dug = digRoom(m_workspace.world(), *from, direction);
    if (m_workspace.perform(tr("Dig"), dug.transform(editIn)))
        m_workspace.select(Place::of({from->document, dug->record}));
}

void GraphCommands::connectTo(int room, Direction direction, int target)
{
    const DocumentId document = m_view.document();
    if (m_workspace.perform(tr("Connect Rooms"), connectRooms(m_workspace.world(), {document, room},
                                                              direction, {document, target}))) {
        m_workspace.select(Place::of({document, target}));
        sayIfOneWay({document, room}, direction, {document, target});
    }
}

void GraphCommands::sayIfOneWay(RecordId from, Direction direction, RecordId target)
{
    const World &world = m_workspace.world();
    for (const Exit &back : world[target.document].zone().exits(target.record)) {
        if (back.direction == opposite(direction) && world.follow(target.document, back) != from)
            emit m_workspace.informed(
                tr("This exit is one way, as the way back leads to %1 already.").arg(back.target()));
    }
}

void GraphCommands::connectByName()
{
    const auto from = room();
    if (!from)
        return;
    const QList<Exit> exits = m_view.zone().exits(from->record);
    QList<Picker::Item> directions;
    for (const Direction direction : allDirections) {
        const auto findRooms = [this, from, direction](const QString &text) {
            QList<Picker::Item> rooms;
            for (const Landmark &found : findLandmarks(m_workspace.world(), text, 200)) {
                const Document &document = m_workspace.world()[found.document];
                if (found.record >= 0 && document.isZone() && isLocation(document.jar()[found.record]))
                    rooms.append({icon(RecordKind::Location), found.title, document.fileName(),
                                  [this, from, direction, found] {
                                      const RecordId target{found.document, found.record};
                                      if (m_workspace.perform(
                                              tr("Connect Rooms"),
                                              connectRooms(m_workspace.world(), *from, direction, target)))
                                          sayIfOneWay(*from, direction, target);
                                  }});
            }
            return rooms;
        };
        const auto taken = std::ranges::find(exits, direction, &Exit::direction);
        directions.append(
            {{},
             directionLabel(direction),
             taken == exits.end() ? QString() : tr("Leads to %1").arg(taken->target()),
             [this, findRooms] { new Picker(&m_view, tr("To which room, in any zone?"), findRooms); }});
    }
    new Picker(&m_view, tr("Which way?"), Picker::among(directions));
}

void GraphCommands::addRoom()
{
    const DocumentId document = m_workspace.selection().document;
    const auto created = createRecord(m_workspace.world(), document, RecordKind::Location);
    if (m_workspace.perform(tr("Add Room"), created.transform(editIn)))
        m_workspace.select(Place::of({document, created->record}));
}

void GraphCommands::moveSelection(QPoint shift)
{
    if (shift.isNull() || m_view.selectedRooms().isEmpty())
        return;
    RoomCells cells = m_view.cells();
    for (const int room : m_view.selectedRooms())
        cells[room] += shift;
    if (QSet<QPoint>(cells.begin(), cells.end()).size() != cells.size())
        return emit m_workspace.refused(tr("Another room is in the way."));
    const DocumentId layout =
        m_workspace.settingsJar(settings::layoutName(m_workspace.world(), m_view.document()));
    m_workspace.perform(tr("Arrange Rooms"),
                        settings::arrangeRooms(m_workspace.world(), layout, m_view.zone(), cells));
}

void GraphCommands::withExit(const QString &question, const std::function<void(RecordId, const Exit &)> &run)
{
    if (const GraphPicture::Way *way = m_view.selectedWay())
        return run({m_view.document(), way->link.room}, Exit(way->link.exit));
    const auto from = room();
    if (!from)
        return;
    QList<Picker::Item> exits;
    for (const Exit &exit : m_view.zone().exits(from->record))
        exits.append({{},
                      directionLabel(exit.direction),
                      exit.room < 0 ? exit.target() : m_view.zone().title(exit.room),
                      [=] { run(*from, exit); }});
    if (exits.isEmpty())
        return emit m_workspace.refused(
            tr("This room has no exits yet. Dig one with Ctrl and an arrow key."));
    new Picker(&m_view, question, Picker::among(exits));
}

void GraphCommands::deleteSelection()
{
    if (m_view.selectedWay())
        m_context.actions["graph.disconnect"]->trigger();
    else if (!m_view.selectedRooms().isEmpty())
        deleteAfterAsking(m_workspace, &m_view, m_view.document(), m_view.selectedRooms().values());
}

void GraphCommands::toggleOneWay()
{
    withExit(tr("Change which exit?"), [this](RecordId from, const Exit &exit) {
        const World &world = m_workspace.world();
        const RecordId target = world.follow(from.document, exit);
        if (!target.isValid())
            return emit m_workspace.refused(
                tr("This exit leads to %1, which does not exist.").arg(exit.target()));
        const Direction back = opposite(exit.direction);
        const QList<Exit> exits = world[target.document].zone().exits(target.record);
        const auto found = std::ranges::find(exits, back, &Exit::direction);
        if (found != exits.end() && world.follow(target.document, *found) != from)
            return emit m_workspace.refused(
                tr("The way back leads to %1 already. Remove that exit first.").arg(found->target()));
        m_workspace.perform(tr("Change Exit"), found == exits.end() ? setExit(world, target, back, from)
                                                                    : removeExit(world, target, back));
    });
}

void GraphCommands::addDoor()
{
    withExit(tr("Put a door on which exit?"), [this](RecordId from, const Exit &exit) {
        const auto door = createDoor(m_workspace.world(), from, exit.direction);
        if (m_workspace.perform(tr("Add Door"), door.transform(editIn)))
            m_workspace.select(Place::of({from.document, door->record}));
    });
}

void GraphCommands::popUpMenu(QPoint at)
{
    auto *menu = new QMenu(&m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QList<const char *> ids{"graph.addRoom", "graph.arrange"};
    if (m_view.selectedWay()) {
        ids = {"graph.door", "graph.oneWay", "graph.disconnect"};
    } else if (!m_view.selectedRooms().isEmpty()) {
        menu->addMenu(m_digMenu);
        ids = {"graph.connect",  "graph.door",    "graph.disconnect", "record.newMobile",
               "record.newItem", "record.rename", "record.usages",    "graph.delete"};
    }
    for (const char *id : std::as_const(ids))
        menu->addAction(m_context.actions[id]);
    menu->popup(at);
}

} // namespace wj
