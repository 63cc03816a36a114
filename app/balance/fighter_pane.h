#pragma once

#include "app/balance/number_form.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/fighter_button.h"
#include "core/balance/survey.h"

#include <QListWidget>

namespace wj {

/// Chooses who fights, with which numbers and what gear.
class FighterPane : public QWidget
{
    Q_OBJECT
public:
    /// `world` must outlast it.
    explicit FighterPane(const World &world);

    balance::Question question() const;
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
    void takeAway();
    void announce();

    const World &m_world;
    QMap<QString, QString> m_typed;
    QList<RecordId> m_gear;
    FighterButton *m_button;
    NumberForm *m_numbers = new NumberForm(tr("Fighter: %1"));
    QListWidget *m_gearList = new QListWidget;
    QToolButton *m_remove = toolButton("list-remove", tr("Take Gear Away"), [this] { takeAway(); });
    QLabel *m_figures = plainLabel();
    QLabel *m_assumptions = plainLabel({}, QPalette::PlaceholderText);
    Banner *m_doubt = new Banner;
};

} // namespace wj
