#pragma once

#include "app/grid/map_state.h"

#include <QTreeWidget>

namespace wj {

/// A map's levels, highest first.
class LevelList : public QTreeWidget
{
    Q_OBJECT
public:
    explicit LevelList(MapState &state);

private:
    void refresh();

    MapState &m_state;
};

} // namespace wj
