#include "app/grid/spawns/spawn_panel.h"

#include "app/grid/spawns/boss_page.h"
#include "app/grid/spawns/creature_page.h"

#include <QPushButton>

namespace wj {

SpawnPanel::SpawnPanel(MapState &state, const Actions &actions) : m_state(state)
{
    m_showSource = pushButton(tr("Show the Source"), [this] {
        const MapFile &map = m_state.map();
        emit m_state.workspace().reveal({.document = m_state.document(),
                                         .bytes = map.lines()[map.blockOf(m_state.z())->firstLine].range(),
                                         .needsSource = true});
    });
    m_fault->setObjectName("spawnFault");
    m_pages->setAccessibleName(tr("Spawns"));
    m_pages->setDocumentMode(true);
    m_pages->addTab(new CreaturePage(state), QString());
    m_pages->addTab(new BossPage(state, actions), QString());
    setLayout(columnOf({m_fault, m_showSource, m_pages}));
    setFocusProxy(m_pages);
    connect(&state, &MapState::cellsChanged, this, &SpawnPanel::refresh);
    connect(&state, &MapState::pointChosen, this, [this] { m_pages->setCurrentIndex(1); });
}

void SpawnPanel::refresh()
{
    const LevelSpawns &spawns = m_state.spawns();
    m_fault->tell(Severity::Error, spawns.fault);
    m_showSource->setVisible(!spawns.fault.isEmpty());
    m_pages->setEnabled(m_state.level().exists() && spawns.fault.isEmpty());
    m_pages->setTabText(0, tr("Creatures (%1)").arg(spawns.creatures.size()));
    m_pages->setTabText(1, tr("Bosses (%1)").arg(spawns.points.size()));
}

} // namespace wj
