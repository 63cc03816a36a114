#pragma once

#include "app/grid/grid_view.h"
#include "app/workspace/actions.h"

namespace wj {

/// The Map menu: tools, and commands on the selection or the cell at the cursor.
class CellCommands : public QObject
{
    Q_OBJECT
public:
    CellCommands(MapState &state, GridView &view, const Context &context);
    const QList<QAction *> &tools() const { return m_tools; }

private:
    void addTools();
    void addSelectionCommands();
    void addViewOptions();
    void paste();
    void transform(const QString &title, CellTransform::Kind kind);
    void replaceGlyph();
    void goToCell();
    void followPassage();
    void pinNewRoom();
    void pinRoom();

    MapState &m_state;
    GridView &m_view;
    Context m_context;
    QList<QAction *> m_tools;
};

} // namespace wj
