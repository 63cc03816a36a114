#include "app/dice/duel_pane.h"

#include "app/widgets/controls.h"
#include "app/widgets/percent.h"
#include "core/balance/combat_rules.h"
#include "core/jar/values.h"
#include "core/world/game.h"

#include <cmath>

namespace wj {
namespace {

struct DuelReport
{
    std::array<QString, 2> figures;
    QString verdict;
};

QString verdictOn(const balance::Fight &fight)
{
    const QLocale locale;
    const QString odds = DuelPane::tr("The first wins %1 of fights, which last about %2 blows (%3).")
                             .arg(winText(fight.win), locale.toString(fight.blows, 'f', 1),
                                  values::durationText(std::chrono::seconds(std::llround(fight.seconds))));
    return fight.healthLeft ? odds + u' '
                                  + DuelPane::tr("A win leaves it about %1 health.")
                                        .arg(locale.toString(*fight.healthLeft, 'f', 1))
                            : odds;
}

DuelReport reportOn(const World &world, RecordAddress first, RecordAddress second,
                    const std::stop_token &stop)
{
    const auto rules = world.game().makeCombatRules(world);
    if (!rules)
        return {{}, DuelPane::tr("Open a world with mobiles to set them against each other.")};
    const auto figuresOf = [](const Result<balance::Champion> &champion) {
        return champion ? champion->figures : QString();
    };
    const Result<balance::Champion> attacker = rules->prepare({first});
    const Result<balance::Fight> fight =
        attacker.and_then([&](const balance::Champion &one) { return one.fight(second, stop); });
    return {{figuresOf(attacker), figuresOf(rules->prepare({second}))},
            fight ? (verdictOn(*fight) + u' ' + rules->doubt()).trimmed() : fight.error()};
}

} // namespace

DuelPane::DuelPane(Workspace &workspace) : m_workspace(workspace), m_verdict(plainLabel())
{
    QBoxLayout *column = columnOf({});
    for (Side &side : m_sides) {
        side.button = new FighterButton(
            &side == &m_sides.front() ? tr("First fighter") : tr("Second fighter"), workspace.world());
        side.figures = plainLabel({}, QPalette::PlaceholderText);
        column->addWidget(side.button);
        column->addWidget(side.figures);
        connect(side.button, &FighterButton::chosen, this, &DuelPane::refresh);
    }
    m_verdict->setAccessibleName(tr("Outcome of the duel"));
    column->addWidget(m_verdict);
    column->addStretch();
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(2);
    setLayout(column);
    connect(&workspace, &Workspace::changed, this, &DuelPane::refresh);
    connect(&workspace, &Workspace::selected, this, &DuelPane::followSelection);
    connect(&workspace, &Workspace::worldReplaced, this, [this] {
        m_selected = RecordId::None;
        for (const Side &side : m_sides)
            side.button->setMobile(RecordId::None);
        refresh();
    });
}

void DuelPane::showEvent(QShowEvent * /*event*/)
{
    followSelection();
    refresh();
}

void DuelPane::followSelection()
{
    // Moving between one record's fields must not undo a choice made here.
    const RecordId selected = m_workspace.selection().record;
    if (!isVisible() || std::exchange(m_selected, selected) == selected
        || !isMobile(m_workspace.world(), m_workspace.selectedRecord()))
        return;
    m_sides[1].button->setMobile(selected);
    refresh();
}

void DuelPane::refresh()
{
    if (!isVisible())
        return;
    const World &world = m_workspace.world();
    for (const Side &side : m_sides)
        side.button->refresh();
    m_fighting.start([world, first = world.locate(m_sides[0].button->mobile()),
                      second = world.locate(m_sides[1].button->mobile())](
                         const std::stop_token &stop) { return reportOn(world, first, second, stop); },
                     [this](const DuelReport &report) {
                         for (size_t index = 0; index < m_sides.size(); ++index)
                             m_sides[index].figures->setText(report.figures[index]);
                         m_verdict->setText(report.verdict);
                     });
}

} // namespace wj
