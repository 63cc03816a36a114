#pragma once

#include "app/grid/grid_view.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

namespace wj {

/// Walks the cursor over a map as a player would go, and says what they find.
class MapWalk : public Banner
{
    Q_OBJECT
public:
    MapWalk(MapState &state, GridView &view, Actions &actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void arrive(const Result<MapPosition> &position);

    MapState &m_state;
    GridView &m_view;
    QAction *m_action;
};

} // namespace wj
