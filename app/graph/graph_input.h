#pragma once

#include "app/graph/graph_commands.h"

class QDropEvent;
class QKeyEvent;
class QMouseEvent;

namespace wj {

/// Turns the graph's mouse and key events into selections and commands.
class GraphInput : public QObject
{
    Q_OBJECT
public:
    GraphInput(GraphView &view, const Context &context);

signals:
    /// The user wants to edit the selected record.
    void activated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Drag { None, Connect, Move, Band };
    struct Port
    {
        RecordId room = RecordId::None;
        Direction direction = Direction::North;
    };

    Port portAt(QPointF point) const;
    void press(const QMouseEvent &event);
    void move(QPointF point);
    void release(const QMouseEvent &event);
    void activate(QPointF point);
    bool pressKey(const QKeyEvent &event);
    /// A thing from a list, over the graph or let go on it.
    void carry(QDropEvent &event);
    void cancel();
    QString toolTipAt(QPointF point) const;

    GraphView &m_view;
    Workspace &m_workspace;
    GraphCommands m_commands;
    Drag m_drag = Drag::None;
    QPointF m_start;
    Port m_port;
};

} // namespace wj
