#pragma once

#include "app/graph/graph_view.h"
#include "app/workspace/actions.h"

class QToolBar;

namespace wj {

class ColourKey;

/// The choices of floor and colour, and the graph's part of the zone's tool bar.
class GraphTools : public QObject
{
    Q_OBJECT
public:
    GraphTools(GraphView &view, const Context &context);

    /// The graph, with the key to its colours.
    QWidget *page() const { return m_page; }
    /// Adds its buttons to the end of a bar, or takes them away. Their commands stay in the menus.
    void showOn(QToolBar &bar, bool isShown);

private:
    void addFloorCommands();
    void stepFloor(int step);
    void listFloors();
    void listColours();

    GraphView &m_view;
    Context m_context;
    ColourKey *m_key;
    QWidget *m_page;
    QMenu *m_floors;
    QMenu *m_colours;
    QAction *m_allFloors = nullptr;
    QList<QAction *> m_floorChoices;
    QList<QAction *> m_buttons;
};

} // namespace wj
