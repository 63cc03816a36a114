#pragma once

#include "app/grid/map_state.h"

#include <QTreeWidget>

namespace wj {

/// A map's levels, highest first. Several can be picked, to move together.
class LevelList : public QTreeWidget
{
    Q_OBJECT
public:
    explicit LevelList(MapState &state);

private:
    void refresh();
    void pick();

    MapState &m_state;
    DocumentId m_document = -1;
};

} // namespace wj
