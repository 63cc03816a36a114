#include "app/window/main_window.h"

#include "app/balance/balance_panel.h"
#include "app/circle/editors.h"
#include "app/clashes/clash_bar.h"
#include "app/clashes/clashes.h"
#include "app/dice/dice_panel.h"
#include "app/play/play_panel.h"
#include "app/problems/live_checker.h"
#include "app/problems/problems_panel.h"
#include "app/review/review_panel.h"
#include "app/safety/outside_changes.h"
#include "app/safety/overwritten_work.h"
#include "app/safety/proposal.h"
#include "app/safety/recovery.h"
#include "app/search/search_panel.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "app/window/document_tabs.h"
#include "app/window/file_commands.h"
#include "app/window/general_commands.h"
#include "app/window/map_editor.h"
#include "app/window/menus.h"
#include "app/window/panel_dock.h"
#include "app/window/welcome.h"
#include "app/window/world_tree.h"
#include "app/window/zone_editor.h"
#include "app/wolfmud/editors.h"
#include "core/circle/circle.h"
#include "core/games/games.h"
#include "core/wolfmud/wolfmud.h"
#include "core/world/rooms.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QStyleHints>
#include <QToolBar>

namespace wj {

MainWindow::MainWindow(Workspace &workspace, Preferences &preferences)
    : m_actions(*menuBar(), preferences), m_clashes(std::make_unique<Clashes>(workspace)),
      m_context{workspace,
                m_actions,
                preferences,
                *m_clashes,
                {{&wolfmud::game(), &wolfmud::editors()}, {&circle::game(), &circle::editors()}}}
{
    const auto followTheme = [&preferences] { applyTheme(preferences.values().theme); };
    connect(&preferences, &Preferences::changed, this, followTheme);
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, followTheme);
    followTheme();
    setWindowIcon(icon("worldjar"));
    setAcceptDrops(true);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    m_files = new FileCommands(m_context, this);
    addHistoryCommands(m_context);
    addClipboardCommands(m_context);
    addPickerCommands(m_context, this);
    addHelpCommands(m_context, this);
    auto *welcome = new Welcome(m_context);
    Editor *mapEditor = new MapEditor(m_context);
    Editor *zoneEditor = new ZoneEditor(m_context);
    auto *recovery = new Recovery(m_context);
    auto *overwritten = new OverwrittenWork(m_context);
    auto *outside = new OutsideChanges(m_context);
    m_files->saver().setCatchUp([outside] { return outside->catchUpBeforeSaving(); });
    m_tabs = new DocumentTabs(m_context, mapEditor, zoneEditor, welcome,
                              widgetOf(columnOf({recovery, overwritten, outside, mergeNotices(*m_clashes),
                                                 new ClashBar(m_context)})));
    m_files->setTabs(m_tabs);
    setCentralWidget(m_tabs);
    addZoomCommands(m_context, m_tabs);

    m_worldDock = addDock({"world", tr("World"), new WorldTree(m_context, *m_files), Qt::LeftDockWidgetArea});
    m_actions.add(Menu::View, {"view.world", tr("&World Files"), "Alt+0"}, [this] {
        m_worldDock->show();
        m_worldDock->widget()->setFocus();
    });
    addEditorDocks(mapEditor);
    addEditorDocks(zoneEditor);
    new LiveChecker(workspace, this);
    auto *problems = new ProblemsPanel(m_context);
    addToolDock({"view.problems", tr("Problems"), "Alt+1", "dialog-ok-apply"}, problems);
    auto *search = new SearchPanel(m_context);
    QDockWidget *searchDock = addToolDock({"view.search", tr("Search"), "Alt+2", "edit-find"}, search);
    addToolDock({"view.dice", tr("Dice"), "Alt+3", "dice"}, new DicePanel(m_context));
    QList<RunnableGame> runnable;
    for (const GameInfo &game : games()) {
        if (game.server)
            runnable.append({game.id, game.title, game.server});
    }
    auto *play = new PlayPanel(m_context, runnable);
    QDockWidget *playDock = addToolDock({"view.play", tr("Playtest"), "Alt+4", "media-playback-start"}, play);
    addToolDock({"view.balance", tr("Balance"), "Alt+5", "mobile"}, new BalancePanel(workspace));
    auto *review = new ReviewPanel(m_context);
    QDockWidget *reviewDock =
        addToolDock({"view.review", tr("Review"), "Alt+6", "view-split-left-right"}, review);
    addGitCommands(m_context, this);
    addPreferenceCommands(m_context, this);
    addStatusBar();
    arrangeMenus(m_actions, *this);
    m_actions.preferChosenKeys();

    connect(problems, &ProblemsPanel::counted, this, [this](int errors, int warnings) {
        QAction *action = m_actions["view.problems"];
        action->setText(errors + warnings == 0
                            ? tr("Problems")
                            : tr("Problems: %1, %2")
                                  .arg(tr("%n error(s)", "", errors), tr("%n warning(s)", "", warnings)));
        action->setIcon(errors + warnings == 0 ? icon("dialog-ok-apply")
                                               : icon(errors > 0 ? Severity::Error : Severity::Warning));
    });
    connect(&workspace, &Workspace::proposed, this, [this](const QString &title, const Edit &edit) {
        performAfterShowing(m_context.workspace, this, title, edit);
    });
    connect(search, &SearchPanel::wanted, searchDock, &QWidget::show);
    connect(play, &PlayPanel::wanted, playDock, &QWidget::show);
    connect(play, &PlayPanel::realGameStarted, this, [this, playDock] {
        playDock->show();
        resizeDocks({playDock}, {std::max(playDock->height(), height() * 4 / 9)}, Qt::Vertical);
    });
    connect(overwritten, &OverwrittenWork::historyChanged, review, &ReviewPanel::reread);
    connect(overwritten, &OverwrittenWork::reviewRequested, review, [review, reviewDock](qint64 time) {
        review->compareWith(time);
        reviewDock->show();
        review->setFocus();
    });
    connect(recovery, &Recovery::openRequested, this, &MainWindow::open);
    connect(welcome, &Welcome::pathChosen, this, &MainWindow::open, Qt::QueuedConnection);
    connect(m_tabs, &DocumentTabs::currentChanged, this, &MainWindow::followTab);
    connect(m_actions["zone.graph"]->actionGroup(), &QActionGroup::triggered, this, &MainWindow::followTab);
    // Queued, as a thing's page comes and goes by itself, and says so first.
    connect(
        m_actions["zone.graph"], &QAction::toggled, this,
        [this] { showSuitableCommands(m_context, *m_tabs); }, Qt::QueuedConnection);
    connect(&workspace, &Workspace::worldReplaced, this, [this] {
        m_worldDock->setVisible(m_context.workspace.isOpen());
        followTab();
    });
    connect(&workspace, &Workspace::changed, this, [this](const Change &change) {
        if (change.effect == Effect::Structure)
            showSuitablePanels(m_context);
        showTitle();
    });
    connect(&workspace, &Workspace::documentsChanged, this, &MainWindow::showTitle);

    // The frame's size is not known yet, so a screen with no room to spare is left to the window manager.
    const QSize wanted(1366, 768);
    resize(wanted.boundedTo(screen()->availableSize() - QSize(16, 64)));
    if (!restoreGeometry(preferences.store().value("window/geometry").toByteArray()) && size() != wanted)
        setWindowState(Qt::WindowMaximized);
    restoreState(preferences.store().value("window/docks").toByteArray());
    m_worldDock->hide();
    for (PanelDock *dock : std::as_const(m_editorDocks))
        dock->hide();
    followTab();
}

MainWindow::~MainWindow()
{
    // Views must hear nothing more while they are taken apart, and must go before the actions that they use.
    m_context.workspace.disconnect();
    m_clashes->disconnect();
    m_context.workspace.history().disconnect();
    for (QWidget *child : findChildren<QWidget *>())
        qApp->disconnect(child);
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    delete m_files;
    delete m_tabs;
    qDeleteAll(findChildren<QDockWidget *>());
}

bool MainWindow::open(const QString &path)
{
    return m_files->open(path);
}

PanelDock *MainWindow::addDock(const Editor::Panel &panel)
{
    auto *dock = new PanelDock(panel, m_actions["go.editor"], this);
    addDockWidget(panel.side, dock);
    resizeDocks({dock}, {panel.width}, Qt::Horizontal);
    return dock;
}

void MainWindow::addEditorDocks(Editor *editor)
{
    QDockWidget *firstOnRight = nullptr;
    for (const Editor::Panel &panel : editor->panels()) {
        PanelDock *dock = addDock(panel);
        m_editorDocks.insert(editor, dock);
        if (panel.side == Qt::LeftDockWidgetArea)
            resizeDocks({m_worldDock, dock}, {200, 500}, Qt::Vertical);
        else if (firstOnRight)
            tabifyDockWidget(firstOnRight, dock);
        else
            firstOnRight = dock;
        QAction *show = m_actions.add(Menu::View, {panel.id, panel.title}, [dock] {
            dock->show();
            dock->raise();
            dock->widget()->setFocus();
        });
        connect(m_tabs, &DocumentTabs::currentChanged, show,
                [this, show, editor] { show->setVisible(m_tabs->editor() == editor); });
        show->setVisible(false);
    }
    if (firstOnRight)
        firstOnRight->raise();
    connect(editor, &Editor::statusChanged, this, [this](const QString &text) { m_status->setText(text); });
}

QDockWidget *MainWindow::addToolDock(const Actions::Spec &spec, QWidget *widget)
{
    PanelDock *dock = addDock({spec.id, spec.text, widget, Qt::BottomDockWidgetArea});
    dock->hide();
    m_toolDocks.append(dock);
    // One at a time at the bottom, as the status bar's buttons already are their tabs.
    QAction *action = m_actions.add(Menu::View, spec, [this, dock] {
        const bool isWanted = !dock->isVisible();
        dock->setVisible(isWanted);
        if (isWanted)
            dock->widget()->setFocus();
        else
            m_actions["go.editor"]->trigger();
    });
    action->setCheckable(true);
    dock->focusBeforeClosing(action);
    connect(action, &QAction::visibleChanged, dock, [dock, action] {
        if (!action->isVisible())
            dock->hide();
    });
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock, action](bool isShown) {
        action->setChecked(isShown);
        if (!isShown || dock->isFloating() || dockWidgetArea(dock) != Qt::BottomDockWidgetArea)
            return;
        for (QDockWidget *other : std::as_const(m_toolDocks)) {
            if (other != dock && !other->isFloating() && dockWidgetArea(other) == Qt::BottomDockWidgetArea)
                other->hide();
        }
        resizeDocks({dock}, {dock->heightIn(height())}, Qt::Vertical);
    });
    return dock;
}

void MainWindow::addStatusBar()
{
    m_status = oneLineLabel();
    m_status->setObjectName("status");
    m_status->setMinimumWidth(fontMetrics().averageCharWidth() * 32);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_status, 1);
    auto *toggles = new QToolBar;
    toggles->setAccessibleName(tr("Panels"));
    toggles->setIconSize({16, 16});
    toggles->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggles->layout()->setContentsMargins({});
    for (QDockWidget *dock : std::as_const(m_toolDocks))
        toggles->addAction(m_actions[qPrintable(dock->objectName())]);
    statusBar()->addPermanentWidget(toggles);

    // A refusal floats over the editor, so that nothing shifts under the pointer.
    m_refusal = new Banner(m_tabs);
    m_refusal->setObjectName("refusal");
    connect(m_tabs, &DocumentTabs::resized, this, &MainWindow::placeRefusal);
    connect(&m_context.workspace, &Workspace::refused, this, &MainWindow::showRefusal);
    connect(&m_context.workspace, &Workspace::changed, m_refusal, &QWidget::hide);
    connect(&m_context.workspace, &Workspace::informed, this,
            [this](const QString &news) { statusBar()->showMessage(printable(news), 5000); });
    connect(&m_context.workspace, &Workspace::selected, statusBar(), &QStatusBar::clearMessage);
    connect(&m_context.workspace, &Workspace::selected, this, [this](const Place &place) {
        if (place.cell && m_isRefusalSeen)
            m_refusal->hide();
    });
}

void MainWindow::showRefusal(const QString &reason)
{
    m_refusal->tell(Severity::Error, reason, {{tr("Close"), [this] { m_refusal->hide(); }}});
    placeRefusal();
    m_refusalDelay.start();
    m_isRefusalSeen = false;
    QTimer::singleShot(0, this, [this] { m_isRefusalSeen = true; });
}

void MainWindow::placeRefusal()
{
    const int width = std::min(m_tabs->width() - 40, 640);
    const int height = std::max(m_refusal->heightForWidth(width), 36);
    m_refusal->setGeometry((m_tabs->width() - width) / 2, m_tabs->height() - height - 28, width, height);
    m_refusal->raise();
}

void MainWindow::showDocksOf(Editor *editor)
{
    // On a narrow window the side panels give up some of their width, whatever they were left at.
    const bool isNarrow = width() < PanelDock::roomyWindowWidth;
    const int leftWidth =
        m_worldDock->isVisible() && !isNarrow ? m_worldDock->width() : m_worldDock->widthIn(width());
    for (const auto &[owner, dock] : m_editorDocks.asKeyValueRange()) {
        dock->setVisible(owner == editor);
        if (owner == editor && dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
            resizeDocks({m_worldDock, dock}, {height() * 2 / 7, height() * 5 / 7}, Qt::Vertical);
            resizeDocks({dock}, {leftWidth}, Qt::Horizontal);
        } else if (owner == editor && isNarrow) {
            resizeDocks({dock}, {dock->widthIn(width())}, Qt::Horizontal);
        }
    }
    if (editor && editor->panels().size() > 1)
        findChild<PanelDock *>(editor->panels().at(1).id)->raise();
}

void MainWindow::followTab()
{
    Editor *editor = m_tabs->editor();
    if (std::exchange(m_shownEditor, editor) != editor)
        showDocksOf(editor);
    if (!editor)
        m_status->clear();
    showSuitableCommands(m_context, *m_tabs);
    m_refusal->hide();
    showTitle();
}

void MainWindow::showTitle()
{
    const World &world = m_context.workspace.world();
    QStringList parts;
    if (m_tabs->current() >= 0)
        parts.append(zoneTitle(world, m_tabs->current()));
    if (m_context.workspace.isOpen())
        parts.append(worldTitle(world));
    setWindowTitle(parts.isEmpty() ? u"Worldjar[*]"_s
                                   : printable(parts.join(u" – "_s)).replace(u"[*]"_s, u"[*][*]"_s)
                                         + u"[*] – Worldjar"_s);
    setWindowModified(!world.modifiedDocuments().isEmpty());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const QByteArray docks = saveState();
    event->setAccepted(m_files->closeWorld());
    if (!event->isAccepted())
        return;
    m_context.preferences.store().setValue("window/geometry", saveGeometry());
    m_context.preferences.store().setValue("window/docks", docks);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // After the drag has ended, as opening may ask a question.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl &url : urls) {
            if (url.isLocalFile() && !open(url.toLocalFile()))
                break;
        }
    });
    event->acceptProposedAction();
}

} // namespace wj
