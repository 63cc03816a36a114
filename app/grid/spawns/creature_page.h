#pragma once

#include "app/grid/spawns/spawn_page.h"
#include "app/workspace/latest_job.h"

#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace wj {

/// A level's ordinary spawns: how strong and how many they are, and who.
class CreaturePage : public SpawnPage
{
    Q_OBJECT
public:
    explicit CreaturePage(MapState &state);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addSettings();
    void addList();
    void refresh() override;
    void showPopulation();
    void changeSettings(const std::function<void(LevelSpawns &)> &set);
    void changeCreature(const std::function<void(ListedCreature &)> &set);
    bool setCreature(const QString &title, int index, const std::optional<ListedCreature> &wanted);

    QSpinBox *m_lowest = nullptr;
    QSpinBox *m_highest = nullptr;
    QSpinBox *m_intensity = nullptr;
    QList<std::pair<QCheckBox *, bool LevelSpawns::*>> m_flags;
    QLabel *m_population = nullptr;
    QTreeWidget *m_list = nullptr;
    QToolButton *m_remove = nullptr;
    QLineEdit *m_name = nullptr;
    QLineEdit *m_professions = nullptr;
    QLineEdit *m_description = nullptr;
    int m_current = 0;
    LatestJob m_counting;
};

} // namespace wj
