#pragma once

#include "app/grid/map_state.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

#include <QTabWidget>

namespace wj {

/// The open level's autonomy block, as a form.
class SpawnPanel : public QWidget
{
    Q_OBJECT
public:
    SpawnPanel(MapState &state, const Actions &actions);

private:
    void refresh();

    MapState &m_state;
    Banner *m_fault = new Banner;
    QWidget *m_showSource;
    QTabWidget *m_pages = new QTabWidget;
};

} // namespace wj
