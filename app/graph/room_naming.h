#pragma once

#include "app/graph/graph_view.h"

#include <QPointer>

class QKeyEvent;

namespace wj {

/// While a new room's name is typed in the form, lets the keys that dig still reach the graph. So do those
/// that walk, until the name is begun.
class RoomNaming : public QObject
{
public:
    RoomNaming(GraphView &view, Workspace &workspace, const QMenu &digMenu);

    /// Starts in the box that has the focus, and lasts until the user moves on or clicks.
    void begin();
    /// For a dig that met a room: holds back what was meant as a name, which would run the graph's commands.
    void holdBack();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool digs(const QKeyEvent &key) const;
    void end();

    GraphView &m_view;
    Workspace &m_workspace;
    const QMenu &m_digMenu;
    QPointer<QWidget> m_box;
    RecordId m_room = RecordId::None;
    bool m_isBegun = false;
};

} // namespace wj
