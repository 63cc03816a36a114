#include "app/wolfmud/duel_pane.h"

#include "app/widgets/controls.h"
#include "app/widgets/percent.h"
#include "core/jar/values.h"
#include "core/wolfmud/zone/zone_file.h"

namespace wj::wolfmud {

DuelPane::DuelPane(Workspace &workspace) : m_workspace(workspace), m_verdict(plainLabel())
{
    QBoxLayout *column = columnOf({});
    for (Side &side : m_sides) {
        side.box = comboBox(&side == &m_sides.front() ? tr("First fighter") : tr("Second fighter"));
        side.box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        side.figures = plainLabel({}, QPalette::PlaceholderText);
        column->addWidget(side.box);
        column->addWidget(side.figures);
        connect(side.box, &QComboBox::activated, this, [this, &side] {
            const QVariantList chosen = side.box->currentData().toList();
            side.document = chosen.value(0, -1).toInt();
            side.ref = chosen.value(1).toString();
            refresh();
        });
    }
    m_verdict->setAccessibleName(tr("Outcome of the duel"));
    column->addWidget(m_verdict);
    column->addStretch();
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(2);
    setLayout(column);
    connect(&workspace, &Workspace::changed, this, &DuelPane::refresh);
    connect(&workspace, &Workspace::selected, this, &DuelPane::refresh);
}

void DuelPane::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void DuelPane::offerMobiles(Side &side)
{
    const World &world = m_workspace.world();
    side.box->clear();
    side.box->addItem(tr("A new player"));
    // The current zone's mobiles, and those of the zone that this fighter was chosen from.
    const DocumentId current = m_workspace.selection().document;
    for (const DocumentId id :
         side.document == current ? QList<DocumentId>{current} : QList<DocumentId>{side.document, current}) {
        for (const int mobile :
             id >= 0 && world[id].isZone() ? zoneOf(world[id]).recordsOf(RecordKind::Mobile) : QList<int>()) {
            const Zone &zone = zoneOf(world[id]);
            side.box->addItem(printable(zone.title(mobile)), QVariantList{id, zone[mobile].ref});
            if (id == side.document && zone[mobile].ref == side.ref)
                side.box->setCurrentIndex(side.box->count() - 1);
        }
    }
}

std::optional<Fighter> DuelPane::fighterOf(const Side &side) const
{
    if (side.box->currentIndex() == 0)
        return Fighter::newPlayer();
    const Zone &zone = zoneOf(m_workspace.world()[side.document]);
    return zone.find(side.ref) < 0 ? std::nullopt : std::optional(Fighter::from(zone, zone.find(side.ref)));
}

void DuelPane::refresh()
{
    if (!isVisible())
        return;
    const RecordAddress selected = m_workspace.selectedRecord();
    const World &world = m_workspace.world();
    if (Side &second = m_sides[1];
        second.ref.isEmpty() && m_sides[0].ref.isEmpty() && selected.isValid()
        && world[selected.document].isZone()
        && zoneOf(world[selected.document])[selected.record].kind == RecordKind::Mobile)
        second = {selected.document, zoneOf(world[selected.document])[selected.record].ref, second.box,
                  second.figures};
    std::array<Fighter, 2> fighters;
    for (size_t index = 0; index < m_sides.size(); ++index) {
        offerMobiles(m_sides[index]);
        const Fighter &fighter = fighters[index] = fighterOf(m_sides[index]).value_or(Fighter::newPlayer());
        m_sides[index].figures->setText(tr("Health %1, armour %2, hits for %3 to %4")
                                            .arg(fighter.health)
                                            .arg(fighter.armour)
                                            .arg(fighter.damage.fixed)
                                            .arg(fighter.damage.fixed + fighter.damage.random));
    }
    m_fighting.start([fighters](const std::stop_token &stop) { return duel(fighters[0], fighters[1], stop); },
                     [this](const Result<Duel> &fight) {
                         m_verdict->setText(
                             !fight ? fight.error()
                                    : tr("The first wins %1 of fights, which last about %2 blows (%3).")
                                          .arg(percentText(fight->firstWins),
                                               locale().toString(fight->blows, 'f', 1),
                                               values::durationText(std::chrono::round<std::chrono::seconds>(
                                                   fight->blows * blowInterval))));
                     });
}

} // namespace wj::wolfmud
