#pragma once

#include "app/graph/room_naming.h"
#include "app/workspace/actions.h"

namespace wj {

/// What can be done to the graph's rooms and exits, whether by menu, key or drag.
class GraphCommands : public QObject
{
    Q_OBJECT
public:
    GraphCommands(GraphView &view, const Context &context);

    void walk(Direction direction);
    /// Follows the exit that way; or else joins the room next door; or else makes a room.
    void dig(Direction direction);
    void connectTo(RecordId room, Direction direction, RecordId target);
    void moveSelection(QPoint shift);
    /// The menu for what is selected.
    void popUpMenu(QPoint at);

signals:
    /// The form is to give the focus to the selected room's name.
    void nameWanted();

private:
    const World &world() const { return m_workspace.world(); }
    std::optional<RecordAddress> room();
    bool join(RecordAddress from, Direction direction, RecordAddress target);
    void addRoom();
    /// Selects a room that has just been made, so that what is typed next names it.
    void startNaming(RecordAddress room);
    void deleteSelection();
    void toggleOneWay();
    void addDoor();
    void putThing();
    void connectByName();
    /// Runs at once on the selected exit, and otherwise asks which of the room's exits is meant.
    void withExit(const QString &question, const std::function<void(RecordAddress, const Way &)> &run);

    GraphView &m_view;
    Context m_context;
    Workspace &m_workspace;
    QMenu *m_digMenu;
    std::optional<RoomNaming> m_naming;
};

} // namespace wj
