#include "app/grid/reach_panel.h"

#include "app/drawing/map_painter.h"
#include "app/grid/level_inputs.h"
#include "app/widgets/theme.h"

#include <QPainter>

namespace wj {

namespace {

/// Which ninth of its level a cell is in.
QString bearingOf(QPoint cell, QRect bounds)
{
    const QPoint third = (cell - bounds.topLeft()) * 3;
    return QStringList{ReachPanel::tr("North-west"), ReachPanel::tr("North"),  ReachPanel::tr("North-east"),
                       ReachPanel::tr("West"),       ReachPanel::tr("Middle"), ReachPanel::tr("East"),
                       ReachPanel::tr("South-west"), ReachPanel::tr("South"),  ReachPanel::tr("South-east")}
        .value(third.y() / std::max(bounds.height(), 1) * 3 + third.x() / std::max(bounds.width(), 1));
}

} // namespace

ReachPanel::ReachPanel(MapState &state, QWidget &view, const Context &context)
    : m_state(state), m_preferences(context.preferences), m_summary(plainLabel())
{
    Actions &actions = context.actions;
    QMenu *menu = actions.addSubmenu(Menu::Map, tr("Reac&h"));
    const auto here = [this] { return MapPosition{m_state.cursor(), m_state.z()}; };
    QAction *from =
        actions.add(Menu::Map, {"reach.from", tr("&Reach from Here"), "Shift+K", nullptr, &view, menu},
                    [this, here] { survey(here(), {}, Cause::Request); });
    QAction *to = actions.add(
        Menu::Map, {"reach.to", tr("Route &to Here"), "Shift+J", nullptr, &view, menu}, [this, here] {
            if (const auto start = m_state.survey().start)
                survey(*start, here(), Cause::Request);
            else
                emit m_state.workspace().refused(tr("A route needs a start. Choose Reach from Here first."));
        });
    QAction *off = actions.add(
        Menu::Map, {"reach.clear", tr("&Clear Shading"), "Ctrl+Shift+K", "edit-clear", &view, menu},
        [this] { clear(); });

    auto *key = new QFormLayout;
    key->setContentsMargins({});
    key->setVerticalSpacing(2);
    for (const Access access : {Access::Free, Access::NoWayBack, Access::BehindDoor, Access::Sealed})
        key->addRow(m_key.emplace_back(new QLabel), plainLabel(nameOf(access)));
    m_summary->setObjectName("reachSummary");
    m_regions->setAccessibleName(tr("Places to look at"));
    m_regions->setHeaderLabels({tr("Place"), tr("Cells")});
    m_regions->setIndentation(12);
    stretchFirstColumn(m_regions);
    wrapTexts(m_regions);
    QPushButton *first = pushButton(from);
    setLayout(columnOf({first, widgetOf(rowOf({pushButton(to), toolButton(off)})), m_summary, widgetOf(key),
                        m_regions,
                        plainLabel(tr("The game’s database may hold teleports, which are not known here."),
                                   QPalette::PlaceholderText)}));
    layout()->setContentsMargins(6, 6, 6, 4);
    layout()->setSpacing(6);
    setFocusProxy(first);

    const auto visit = [this](QTreeWidgetItem *item) {
        const QTreeWidgetItem *place = item->parent() ? item : item->child(0);
        emit m_state.workspace().reveal(
            Place::of(m_state.document(), {place->data(0, Qt::UserRole).toPoint(),
                                           place->parent()->data(0, Qt::UserRole).toInt()}));
    };
    connect(m_regions, &QTreeWidget::itemClicked, this, visit);
    connect(m_regions, &QTreeWidget::itemActivated, this, visit);
    connect(&state, &MapState::levelChanged, this, [this] {
        if (!m_state.survey().start)
            clear();
    });
    connect(&state.workspace(), &Workspace::changed, this, &ReachPanel::followEdit);
    drawKey();
    clear();
    followPalette(this, [this] {
        drawKey();
        followEdit();
    });
}

QIcon ReachPanel::swatch(Access access) const
{
    constexpr int side = 16;
    QPixmap pixmap(QSize(side, side) * devicePixelRatio());
    pixmap.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&pixmap);
    MapPainter(m_preferences.fixedFont(), palette())
        .drawCell(painter, {0, 0, side, side}, m_state.legend().floor(), m_state.legend(), access);
    painter.end();
    return pixmap;
}

void ReachPanel::drawKey()
{
    for (int access = int(Access::Free); QLabel * label : std::as_const(m_key))
        label->setPixmap(swatch(Access(access++)).pixmap(16));
}

void ReachPanel::clear()
{
    m_job.cancel();
    m_goal.reset();
    m_regions->clear();
    m_summary->setText(tr("Put the cursor where players start, and choose Reach from Here."));
    m_state.setSurvey({});
}

void ReachPanel::followEdit()
{
    if (const auto start = m_state.survey().start)
        survey(*start, m_goal, Cause::Edit);
}

void ReachPanel::survey(MapPosition start, std::optional<MapPosition> goal, Cause cause)
{
    m_job.start(
        [world = m_state.workspace().world(), map = m_state.map(), rows = m_state.rows(), start,
         goal](const std::stop_token &stop) {
            if (stop.stop_requested())
                return Outcome();
            return Outcome(reachFrom(map, world.legend(), start, &rows).transform([](Reach &&reach) {
                return std::make_shared<const Reach>(std::move(reach));
            }),
                           goal ? shortestRoute(map, world.legend(), start, *goal, &rows) : Route());
        },
        [=, this](const Outcome &outcome) {
            const auto &[reach, route] = outcome;
            if (cause == Cause::Request && (!reach || !route))
                return emit m_state.workspace().refused(reach ? route.error() : reach.error());
            m_goal = goal;
            m_state.setSurvey({start, reach.value_or(nullptr), route.value_or(Route())});
            showOutcome(outcome);
            if (cause == Cause::Request)
                showPanelOf(this);
        });
}

void ReachPanel::showOutcome(const Outcome &outcome)
{
    const auto &[reach, route] = outcome;
    m_regions->clear();
    if (!reach)
        return m_summary->setText(reach.error());
    const auto &[cell, z] = *m_state.survey().start;
    QStringList lines{tr("Start: x %1, y %2, z %3").arg(cell.x()).arg(cell.y()).arg(z),
                      tr("Cells within reach: %1").arg(locale().toString((*reach)->reached))};
    if ((*reach)->regions.isEmpty())
        lines.append(tr("Every room can be reached, and has a way back."));
    if (m_goal)
        lines.append(route ? tr("Moves on the shortest route: %L1").arg(route->cells.size() - 1)
                           : route.error());
    if (route && route->needsDoor)
        lines.append(tr("This route needs a secret or locked door."));
    m_summary->setText(lines.join(u'\n'));
    showRegions(**reach);
}

void ReachPanel::showRegions(const Reach &reach)
{
    constexpr qsizetype mostListed = 300;
    QList<Reach::Region> regions = reach.regions;
    const qsizetype listed = std::min(regions.size(), mostListed);
    std::ranges::partial_sort(regions, regions.begin() + listed, {}, [](const Reach::Region &region) {
        return std::tuple(-region.cells, region.first.z, region.first.cell.y(), region.first.cell.x());
    });
    QMap<Access, QIcon> icons;
    QList<Reach::Region> shown = regions.first(listed);
    std::ranges::stable_sort(shown, std::greater(),
                             [](const Reach::Region &region) { return region.first.z; });
    QFont bold = font();
    bold.setBold(true);
    QTreeWidgetItem *heading = nullptr;
    for (const Reach::Region &region : std::as_const(shown)) {
        const auto &[cell, z] = region.first;
        const Level level = m_state.map().level(z);
        if (!heading || heading->data(0, Qt::UserRole) != z) {
            heading = new QTreeWidgetItem(m_regions, {levelTitle(m_state.map(), z)});
            heading->setData(0, Qt::UserRole, z);
            heading->setFont(0, bold);
            heading->setFirstColumnSpanned(true);
            heading->setExpanded(true);
        }
        const QString place =
            tr("%1: %2").arg(bearingOf(cell, level.bounds()), m_state.legend()[level.at(cell)].name);
        auto *item =
            new QTreeWidgetItem(heading, {nameOf(region) + u'\n' + place, locale().toString(region.cells)});
        item->setData(0, Qt::UserRole, cell);
        item->setToolTip(0, tr("x %1, y %2, z %3").arg(cell.x()).arg(cell.y()).arg(z));
        if (!icons.contains(region.access))
            icons.insert(region.access, swatch(region.access));
        item->setIcon(0, icons[region.access]);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (regions.size() > listed)
        m_summary->setText(m_summary->text() + u'\n'
                           + tr("The largest %1 of %L2 places are listed.").arg(listed).arg(regions.size()));
}

} // namespace wj
