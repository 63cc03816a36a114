#pragma once

#include "app/balance/fighter_pane.h"
#include "app/balance/results.h"
#include "app/widgets/banner.h"
#include "app/widgets/delay.h"

#include <QCheckBox>
#include <QProgressBar>

namespace wj {

/// One fighter against every mobile of a zone or the world.
class BalancePanel : public QWidget
{
    Q_OBJECT
public:
    explicit BalancePanel(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeResults();
    void followWorld();
    void followSelection();
    void askSoon();
    void ask();
    void showProgress();
    QString summary() const;
    void sendDanger();

    Workspace &m_workspace;
    Study m_study;
    FighterPane *m_fighter;
    BalanceResults *m_results = new BalanceResults(m_study);
    QComboBox *m_scope = comboBox(tr("Whom to fight"));
    QLineEdit *m_filter = lineEdit(tr("Filter the table"), tr("Filter"));
    Banner *m_refusal = new Banner;
    QLabel *m_summary = plainLabel();
    QProgressBar *m_progress = new QProgressBar;
    QPushButton *m_stop = pushButton(tr("Stop"), [this] { m_study.stop(); });
    QPushButton *m_give = new QPushButton(tr("Give to Fighter"));
    QCheckBox *m_onlyUnusual = new QCheckBox(tr("Only unusual"));
    QCheckBox *m_coloursRooms = new QCheckBox(tr("Colour rooms by danger"));
    Delay m_pause{120, [this] { ask(); }};             ///< lets typing finish
    Delay m_patience{250, [this] { showProgress(); }}; ///< before progress is worth showing
    DocumentId m_zone = -1;
};

} // namespace wj
