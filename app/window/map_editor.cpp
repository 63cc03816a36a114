#include "app/window/map_editor.h"

#include "app/clashes/clashes.h"
#include "app/drawing/map_export.h"
#include "app/grid/glyph_palette.h"
#include "app/grid/level_inputs.h"
#include "app/grid/levels/level_form.h"
#include "app/grid/levels/level_list.h"
#include "app/grid/levels/stack_view.h"
#include "app/grid/map_walk.h"
#include "app/grid/minimap.h"
#include "app/grid/picture_dialog.h"
#include "app/grid/reach_panel.h"
#include "app/grid/rows/row_panel.h"
#include "app/grid/spawns/spawn_panel.h"
#include "app/grid/stair_watch.h"
#include "app/grid/tool_options.h"
#include "app/widgets/controls.h"
#include "app/widgets/look.h"
#include "core/text/encoding.h"

#include <QTabBar>
#include <QToolBar>

namespace wj {

MapEditor::MapEditor(const Context &context)
    : m_context(context), m_state(context.workspace),
      m_view(new GridView(m_state, context.preferences, context.clashes)), m_input(m_state, *m_view),
      m_cellCommands(m_state, *m_view, context),
      m_levelCommands(m_state, context, this, [this] { return m_form->part(); }),
      m_reshapeCommands(m_state, context, this), m_spawnCommands(m_state, *m_view, context),
      m_palette(new GlyphPalette(m_state, context)), m_form(new LevelForm(m_state, context.actions)),
      m_spawns(new SpawnPanel(m_state, context.actions)), m_reach(new ReachPanel(m_state, *m_view, context)),
      m_rows(new RowPanel(m_state, *m_view, context.actions)),
      m_toolOptions(new ToolOptions(m_state, *m_view, context))
{
    Actions &actions = context.actions;
    actions.add(Menu::Map, {"map.chooseGlyph", tr("C&hoose Glyph…"), "G"}, [this] {
        showPanelOf(m_palette);
        m_palette->focusSearch();
    });
    auto *walk = new MapWalk(m_state, *m_view, actions);
    auto *levels = new LevelList(m_state);
    addStack(*levels);
    auto *bar = new QToolBar;
    bar->setAccessibleName(tr("Map tools"));
    bar->setIconSize({20, 20});
    bar->addActions(m_cellCommands.tools());
    bar->insertSeparator(actions["tool.selectBox"]);
    for (const auto &group :
         QList<QList<const char *>>{{"tool.filled", "map.flipAcross", "map.flipDown", "map.turnRight"},
                                    {"map.gridLines", "map.ghostAbove", "map.ghostBelow"},
                                    {"map.follow", "map.describe", "map.seenFromHere", "map.walk"}}) {
        bar->addSeparator();
        for (const char *id : group)
            bar->addAction(actions[id]);
    }
    setLayout(columnOf({bar, m_toolOptions, m_view, m_stack, new StairWatch(m_state), walk}));
    layout()->setSpacing(0);
    setFocusProxy(m_view);

    auto *levelButtons =
        rowOf({toolButton(actions["level.add"]), toolButton(actions["level.generate"]),
               toolButton(actions["level.duplicate"]), toolButton(actions["level.move"]),
               toolButton(actions["level.delete"]), nullptr, toolButton(actions["level.stack"])});
    connect(levels, &QTreeWidget::itemClicked, this, qOverload<>(&QWidget::setFocus));
    levels->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(levels, &QWidget::customContextMenuRequested, this,
            [levels, menu = actions.menu(Menu::Level)](QPoint at) {
                menu->popup(levels->viewport()->mapToGlobal(at));
            });
    m_levels = widgetOf(columnOf({levels, widgetOf(levelButtons), new Minimap(m_state, *m_view)}));

    connect(&context.workspace, &Workspace::changed, this, &MapEditor::followFault);
    connect(&m_input, &GridInput::statusChanged, this, &Editor::statusChanged);
    connect(
        &m_input, &GridInput::pinActivated, this,
        [this](const Pin &pin) { m_context.workspace.revealRecord(pin.room); }, Qt::QueuedConnection);
    connect(m_palette, &GlyphPalette::glyphChosen, m_view, qOverload<>(&QWidget::setFocus));
    connect(&context.clashes, &Clashes::merged, &m_state, &MapState::followReload);
    // Levels that lie over each other keep the view, so that stairs can be lined up.
    connect(&m_state, &MapState::levelChanged, this, [this] {
        if (m_view->isFitted() || !m_view->visibleScene().intersects(m_state.level().bounds()))
            m_view->fit();
    });
}

void MapEditor::addStack(const QTreeView &levels)
{
    Actions &actions = m_context.actions;
    auto *stack = new StackView(m_state, levels);
    stack->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(stack, &QWidget::customContextMenuRequested, this,
            [stack, menu = actions.menu(Menu::Level)](QPoint at) {
                menu->popup(stack->viewport()->mapToGlobal(at));
            });
    QBoxLayout *footer =
        rowOf({plainLabel(tr("Solid lines are stairs, dashed ones climbs and pits. A red ring leads nowhere, "
                             "or only one way. Enter opens a level, and Shift or Ctrl picks several."),
                          QPalette::PlaceholderText),
               pushButton(actions["level.move"])});
    footer->setContentsMargins(gap::row, gap::tight, gap::row, gap::tight);
    footer->setStretch(0, 1);
    m_stack = widgetOf(columnOf({stack, widgetOf(footer)}));
    m_stack->hide();
    QAction *toggle = actions.addToggle(
        Menu::Level, {"level.stack", tr("Stac&k of All Levels"), "0", "stack"}, [this, stack](bool isOn) {
            m_context.actions["map.walk"]->setChecked(false);
            QWidget *shown = isOn ? static_cast<QWidget *>(stack) : m_view;
            (isOn ? m_view : m_stack)->hide();
            (isOn ? m_stack : m_view)->show();
            setFocusProxy(shown);
            shown->setFocus();
            m_toolOptions->setVisible(!isOn);
        });
    const auto leave = [toggle] { toggle->setChecked(false); };
    connect(stack, &StackView::levelOpened, this, leave);
    connect(&m_state, &MapState::toolChanged, this, leave);
    connect(&m_state, &MapState::cellWanted, this, leave);
}

MapEditor::~MapEditor()
{
    // They hold references to the state, which goes before the child widgets would.
    m_view->removeEventFilter(&m_input);
    m_view->viewport()->removeEventFilter(&m_input);
    delete findChild<MapWalk *>();
    delete findChild<StairWatch *>();
    qDeleteAll(QList<QWidget *>{m_stack, m_levels, m_toolOptions, m_rows, m_reach, m_spawns, m_form,
                                m_palette, m_view});
}

QList<Editor::Panel> MapEditor::panels() const
{
    constexpr int width = 284;
    return {{"levels", tr("Levels"), m_levels, Qt::LeftDockWidgetArea},
            {"palette", tr("Palette"), m_palette, Qt::RightDockWidgetArea, width},
            {"level", tr("Level"), m_form, Qt::RightDockWidgetArea, width},
            {"spawns", tr("Spawns"), m_spawns, Qt::RightDockWidgetArea, width},
            {"rows", tr("Rows"), m_rows, Qt::RightDockWidgetArea, width},
            {"reach", tr("Reach"), m_reach, Qt::RightDockWidgetArea, width}};
}

/// The panels on the right are tabs of one another, and stay wide enough for all their names.
void MapEditor::showEvent(QShowEvent * /*event*/)
{
    QList<Panel> tabbed = panels();
    tabbed.removeIf(
        [](const Panel &panel) { return panel.side != Qt::RightDockWidgetArea || !dockOf(panel.widget); });
    QTabBar tabs;
    for (const Panel &panel : std::as_const(tabbed))
        tabs.addTab(panel.title);
    for (const Panel &panel : std::as_const(tabbed))
        dockOf(panel.widget)->widget()->setMinimumWidth(tabs.sizeHint().width());
}

void MapEditor::open(DocumentId id, const QVariantMap &view)
{
    m_state.open(id, view.contains(u"z"_s) ? std::optional(view[u"z"_s].toInt()) : std::nullopt);
    followFault();
    if (id < 0)
        return;
    m_state.setCursor(view.value(u"cursor"_s, m_state.level().bounds().topLeft()).toPoint());
    m_view->restoreView(view);
    m_context.actions["level.stack"]->setChecked(view.value(u"stack"_s).toBool());
}

void MapEditor::followFault()
{
    const bool isEditable = m_state.isOpen() && !encodingFaultIn(m_state.map().bytes());
    if (std::exchange(m_isEditable, isEditable) == isEditable)
        return;
    for (const Menu menu : {Menu::Map, Menu::Level})
        m_context.actions.setAvailable(menu, isEditable);
    for (QWidget *panel : QList<QWidget *>{m_form, m_spawns, m_rows, m_reach})
        panel->setEnabled(isEditable);
}

QVariantMap MapEditor::viewState() const
{
    QVariantMap view = m_view->viewState();
    view.insert({{u"z"_s, m_state.z()}, {u"cursor"_s, m_state.cursor()}, {u"stack"_s, !m_stack->isHidden()}});
    return view;
}

void MapEditor::goTo(const Place &place)
{
    if (place.cell)
        m_context.actions["level.stack"]->setChecked(false);
    std::optional<MapPosition> position =
        place.z && place.cell ? std::optional(MapPosition{*place.cell, *place.z}) : std::nullopt;
    if (!position && place.bytes)
        position = m_state.map().positionAt(place.bytes->begin);
    if (position || place.z)
        m_state.setZ(position ? position->z : *place.z);
    if (position) {
        m_state.setCursor(position->cell);
        m_view->showCell(position->cell);
        if (const int point = m_state.spawns().pointAt(position->cell); point >= 0)
            m_state.choosePoint(point);
    }
}

bool MapEditor::choosePicture()
{
    return m_state.hasLevel() && askAboutPicture(this, m_state, m_picture);
}

QString MapEditor::pictureSuffix() const
{
    return (m_picture.levels.size() == 1 ? u" z%1"_s.arg(m_picture.levels.first()) : QString())
           + (m_picture.isForPlayers ? u' ' + tr("for players") : QString());
}

std::function<Result<void>()> MapEditor::pictureJob(const QString &path) const
{
    return [world = m_context.workspace.world(), map = m_state.document(), picture = m_picture, path,
            font = m_context.preferences.fixedFont()] { return exportMap(world, map, picture, path, font); };
}

} // namespace wj
