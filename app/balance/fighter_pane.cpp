#include "app/balance/fighter_pane.h"

#include "app/widgets/icons.h"
#include "core/world/rooms.h"

namespace wj {

FighterPane::FighterPane(const World &world)
    : m_world(world), m_button(new FighterButton(tr("Fighter"), world))
{
    auto *add = new QPushButton(icon("list-add"), tr("Add Gear…"));
    m_gearList->setAccessibleName(tr("The fighter’s gear"));
    m_gearList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_gearList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_figures->setAccessibleName(tr("The fighter’s figures"));
    setLayout(columnOf({m_doubt, headingLabel(tr("Fighter")), m_button, m_numbers,
                        widgetOf(rowOf({add, m_remove})), m_gearList, m_figures, m_assumptions, nullptr}));
    layout()->setContentsMargins(0, 0, 4, 0);
    setFocusProxy(m_button);

    connect(add, &QPushButton::clicked, this,
            [this] { pickGear(this, m_world, [this](RecordId gear) { give(gear); }); });
    connect(m_button, &FighterButton::chosen, this, &FighterPane::announce);
    connect(m_numbers, &NumberForm::typed, this,
            [this](const QString &key, const std::optional<QString> &text) {
                if (text)
                    m_typed[key] = *text;
                else
                    m_typed.remove(key);
                announce();
            });
    refresh();
}

balance::Question FighterPane::question() const
{
    return {m_button->mobile(), m_typed, m_gear};
}

void FighterPane::give(RecordId gear)
{
    m_gear.append(gear);
    announce();
}

void FighterPane::takeAway()
{
    m_gear.removeAt(m_gearList->currentRow() < 0 ? m_gear.size() - 1 : m_gearList->currentRow());
    announce();
}

void FighterPane::announce()
{
    refresh();
    emit changed();
}

void FighterPane::reset()
{
    m_typed.clear();
    m_gear.clear();
    m_button->setMobile(RecordId::None);
    m_figures->clear();
    refresh();
}

void FighterPane::refresh()
{
    const auto rules = m_world.game().makeCombatRules(m_world);
    m_button->refresh();
    m_numbers->setNumbers(rules && m_button->mobile() == RecordId::None ? rules->playerNumbers({})
                                                                        : QList<balance::Number>(),
                          m_typed);
    m_assumptions->setText(rules ? rules->assumptions() : QString());
    m_doubt->tell(Severity::Warning, rules ? rules->doubt() : QString());
    m_gear.removeIf([this](RecordId gear) { return !m_world.locate(gear).isValid(); });
    m_gearList->clear();
    for (const RecordId gear : std::as_const(m_gear))
        m_gearList->addItem(printable(titleOf(m_world, m_world.locate(gear))));
    m_gearList->setFixedHeight(m_gearList->count() * std::max(0, m_gearList->sizeHintForRow(0))
                               + 2 * m_gearList->frameWidth());
    m_gearList->setVisible(!m_gear.isEmpty());
    m_remove->setVisible(!m_gear.isEmpty());
}

void FighterPane::describe(const balance::Survey &survey)
{
    QStringList lines{survey.champion().figures};
    for (const RecordAddress gear : survey.champion().unusedGear)
        lines.append(tr("There is no room for %1.").arg(printable(titleOf(survey.world(), gear))));
    m_figures->setText(lines.join(u'\n'));
}

} // namespace wj
