#pragma once

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/balance/survey.h"

#include <QListWidget>
#include <QSpinBox>

namespace wj {

/// Chooses who fights, with which numbers and what gear, and keeps such choices with the world as kits.
class FighterPane : public QWidget
{
    Q_OBJECT
public:
    explicit FighterPane(Workspace &workspace);

    const balance::Question &question() const { return m_question; }
    void give(RecordId gear);
    /// For another world.
    void reset();
    /// After the world has changed.
    void refresh();
    /// Says what the game makes of the choice.
    void describe(const balance::Survey &survey);

signals:
    void changed();

private:
    const World &world() const { return m_workspace.world(); }
    void chooseFighter();
    void chooseGear();
    void fillKitMenu(QMenu *menu);
    void saveKit();
    void showNumbers(const QList<balance::Number> &numbers);
    void takeAway();
    void announce();

    Workspace &m_workspace;
    balance::Question m_question;
    QString m_kitName; ///< of the last that was used or saved
    QPushButton *m_button = pushButton({}, [this] { chooseFighter(); });
    QSpinBox *m_level = numberBox(1, 1, 1);
    QToolButton *m_kits = menuButton("bookmarks", tr("Kits"));
    QFormLayout *m_numbers = new QFormLayout;
    QList<QLineEdit *> m_boxes;
    QStringList m_keys; ///< of the numbers in those
    QListWidget *m_gearList = new QListWidget;
    QToolButton *m_remove = toolButton("list-remove", tr("Take Gear Away"), [this] { takeAway(); });
    QLabel *m_figures = plainLabel();
    QToolButton *m_assumptions = toolButton("info", tr("What the Odds Assume"));
    Banner *m_doubt = new Banner;
};

} // namespace wj
