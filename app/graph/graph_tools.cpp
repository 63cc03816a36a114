#include "app/graph/graph_tools.h"

#include "app/graph/colour_key.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/layout/floors.h"

#include <QToolBar>

namespace wj {
namespace {

constexpr QLatin1StringView allFloorsSetting("graph/allFloors");

} // namespace

GraphTools::GraphTools(GraphView &view, const Context &context)
    : QObject(&view), m_view(view), m_context(context), m_key(new ColourKey(view, context)),
      m_page(widgetOf(columnOf({&view, m_key}))),
      m_floors(context.actions.addSubmenu(Menu::Zone, tr("Floors"))),
      m_colours(context.actions.addSubmenu(Menu::Zone, tr("Colour Rooms By")))
{
    m_page->setFocusProxy(&view);
    m_page->layout()->setSpacing(0);
    static_cast<QBoxLayout *>(m_page->layout())->setStretch(0, 1);
    m_floors->setIcon(icon("stairs"));
    m_floors->setObjectName("floors");
    m_colours->setIcon(icon("fill"));
    m_colours->setObjectName("colours");
    addFloorCommands();
    listColours();
    connect(m_floors, &QMenu::aboutToShow, this, &GraphTools::listFloors);
    connect(m_colours, &QMenu::aboutToShow, this, &GraphTools::listColours);
    const auto nameFloor = [this] {
        const QMap<int, GraphPicture::Floor> &floors = m_view.picture().floors();
        const std::optional<int> only = m_view.picture().onlyFloor();
        m_floors->menuAction()->setIconText(only ? floorLabel(*only)
                                            : floors.size() > 1
                                                ? tr("All %n floor(s)", "", int(floors.size()))
                                                : tr("One floor"));
    };
    m_floors->menuAction()->setToolTip(tr("Show one floor or all"));
    connect(&view, &GraphView::redrawn, this, nameFloor);
    nameFloor();
}

void GraphTools::addFloorCommands()
{
    Actions &actions = m_context.actions;
    m_allFloors =
        actions.addToggle(Menu::Zone, {"graph.allFloors", tr("All Floors"), "F", nullptr, &m_view, m_floors},
                          [this](bool isAll) {
                              m_view.setShowsOneFloor(!isAll);
                              if (isAll)
                                  m_context.preferences.store().remove(allFloorsSetting);
                              else
                                  m_context.preferences.store().setValue(allFloorsSetting, false);
                          });
    m_allFloors->setChecked(m_context.preferences.store().value(allFloorsSetting, true).toBool());
    m_view.setShowsOneFloor(!m_allFloors->isChecked());
    actions.add(Menu::Zone, {"graph.floorAbove", tr("Floor Above"), "Alt+PgUp", "go-up", &m_view, m_floors},
                [this] { stepFloor(1); });
    actions.add(Menu::Zone,
                {"graph.floorBelow", tr("Floor Below"), "Alt+PgDown", "go-down", &m_view, m_floors},
                [this] { stepFloor(-1); });
    m_floors->addSeparator();
}

void GraphTools::stepFloor(int step)
{
    const QList<int> floors = m_view.picture().floors().keys();
    const int here = m_view.picture().onlyFloor().value_or(m_view.plan().floorOf(m_view.currentRoom()));
    const qsizetype next = floors.indexOf(here) + step;
    if (next < 0 || next >= floors.size())
        return emit m_context.workspace.informed(step > 0 ? tr("There is no floor above this one.")
                                                          : tr("There is no floor below this one."));
    m_view.showFloor(floors[next]);
    m_allFloors->setChecked(false);
}

void GraphTools::listFloors()
{
    qDeleteAll(std::exchange(m_floorChoices, {}));
    for (const auto &[height, floor] : m_view.picture().floors().asKeyValueRange()) {
        auto *choice = new QAction(tr("%1, %n room(s)", "", floor.rooms).arg(floorLabel(height)), m_floors);
        showTick(choice, m_view.picture().onlyFloor() == height);
        connect(choice, &QAction::triggered, this, [this, height] {
            m_view.showFloor(height);
            m_allFloors->setChecked(false);
        });
        m_floorChoices.prepend(choice);
    }
    m_floors->addActions(m_floorChoices);
}

void GraphTools::listColours()
{
    qDeleteAll(m_colours->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    m_colours->clear();
    const auto offer = [this](QMenu *menu, const QString &text, const Grouping &grouping) {
        QAction *choice = menu->addAction(withoutMnemonic(printable(text)), this,
                                          [this, grouping] { m_key->setGrouping(grouping); });
        showTick(choice,
                 grouping.field == m_key->grouping().field && grouping.item == m_key->grouping().item);
    };
    offer(m_colours, tr("Usual Colours"), {});
    // The menu bar places and hides a submenu by the id of its first entry.
    m_colours->actions().constFirst()->setObjectName("graph.usualColours");
    m_colours->addSeparator();
    const QList<Grouping> groupings = m_view.document() < 0
                                          ? QList<Grouping>()
                                          : groupingsOf(m_context.workspace.world(), m_view.document());
    QMenu *items = nullptr;
    for (qsizetype index = 0; index < groupings.size(); ++index) {
        const Grouping &grouping = groupings[index];
        if (!grouping.item.isEmpty()) {
            offer(items, grouping.item, grouping);
        } else if (groupings.value(index + 1).item.isEmpty()) {
            offer(m_colours, grouping.label, grouping);
        } else {
            items = m_colours->addMenu(withoutMnemonic(printable(grouping.label)));
            offer(items, tr("Every Combination"), grouping);
            items->addSeparator();
        }
    }
}

void GraphTools::showOn(QToolBar &bar, bool isShown)
{
    if (isShown != m_buttons.isEmpty())
        return;
    if (!isShown) {
        for (QAction *action : std::as_const(m_buttons)) {
            bar.removeAction(action);
            if (action->isSeparator())
                action->deleteLater();
        }
        m_buttons.clear();
        return;
    }
    const Actions &actions = m_context.actions;
    // What a narrow bar cannot hold goes into a menu at its end, so the most used come first.
    const QList<QAction *> wanted{nullptr,
                                  m_floors->menuAction(),
                                  m_colours->menuAction(),
                                  nullptr,
                                  actions["graph.addRoom"],
                                  actions.menu(Menu::Zone)->findChild<QMenu *>("dig")->menuAction(),
                                  actions["graph.connect"],
                                  actions["graph.door"],
                                  actions["play.here"]};
    for (QAction *action : wanted) {
        if (!action) {
            m_buttons.append(bar.addSeparator());
            continue;
        }
        bar.addAction(m_buttons.emplace_back(action));
        auto *button = static_cast<QToolButton *>(bar.widgetForAction(action));
        button->setPopupMode(QToolButton::InstantPopup);
        if (action == m_floors->menuAction())
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace wj
