#pragma once

#include "app/grid/spawns/spawn_page.h"
#include "app/workspace/actions.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace wj {

/// A level's bosses and artifacts, with the settings of the chosen one.
class BossPage : public SpawnPage
{
    Q_OBJECT
public:
    BossPage(MapState &state, const Actions &actions);

private:
    void addInputs();
    void refresh() override;
    void changePoint(const std::function<void(SpawnPoint &)> &set);
    void choose(int point);

    QTreeWidget *m_list;
    QLineEdit *m_name = nullptr;
    QLineEdit *m_item = nullptr;
    QLineEdit *m_profession = nullptr;
    QCheckBox *m_roams = new QCheckBox(tr("Spawns anywhere on the level"));
    QSpinBox *m_radius = nullptr;
    QSpinBox *m_timer = nullptr;
    QLineEdit *m_prefix = nullptr;
    QLineEdit *m_suffix = nullptr;
    QLineEdit *m_message = nullptr;
    QLabel *m_lair;
    QToolButton *m_dropLair = nullptr;
    QList<QWidget *> m_bossRows;
};

} // namespace wj
