#pragma once

#include "app/grid/map_state.h"
#include "app/workspace/actions.h"

namespace wj {

/// Map > Spawns: commands that make bosses, lairs and artifacts where the builder points.
class SpawnCommands : public QObject
{
    Q_OBJECT
public:
    SpawnCommands(MapState &state, QWidget &view, const Context &context);

private:
    /// Asks which creature it is to be.
    void addBoss(const SpawnPoint &boss);
    void addArtifact();
    void makeLair();
    void showPanel();

    MapState &m_state;
    QWidget &m_view;
    Actions &m_actions;
};

} // namespace wj
