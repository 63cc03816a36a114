#include "app/window/zone_editor.h"

#include "app/drawing/export.h"
#include "app/forms/contents_tree.h"
#include "app/forms/dragged_things.h"
#include "app/forms/record_commands.h"
#include "app/forms/record_form.h"
#include "app/forms/record_list.h"
#include "app/graph/graph_input.h"
#include "app/graph/graph_tools.h"
#include "app/graph/world_view.h"
#include "app/page/parts.h"
#include "app/proof/manuscript_view.h"
#include "app/table/table_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/transcript.h"
#include "app/window/yielding_splitter.h"
#include "app/workspace/zone_view.h"
#include "core/text/limits.h"

#include <QActionGroup>
#include <QApplication>
#include <QDragEnterEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>

namespace wj {
namespace {

void addLabelled(QToolBar &bar, QAction *action)
{
    bar.addAction(action);
    static_cast<QToolButton *>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

ZoneEditor::ZoneEditor(const Context &context)
    : m_context(context), m_graph(new GraphView(context.workspace, context.preferences)),
      m_preview(new Transcript(context.preferences, tr("What a player sees"))), m_bar(new QToolBar),
      m_viewChoice(new QActionGroup(this)), m_views(new QStackedWidget)
{
    Actions &actions = context.actions;
    (new RecordCommands(context, this, m_graph))->setParent(this);
    m_form = new RecordForm(
        context, [this](const QString &name) { return makePagePart(m_context, m_graph->picture(), name); });
    const auto *input = new GraphInput(*m_graph, context);
    m_preview->setFrameShape(QFrame::NoFrame);
    m_graphTools = new GraphTools(*m_graph, context);
    auto *graphPage = new YieldingSplitter(m_graphTools->page(), m_preview);

    m_bar->setAccessibleName(tr("Zone tools"));
    m_bar->setIconSize({20, 20});
    auto *tableView = new TableView(context);
    connect(tableView, &TableView::formWishChanged, this,
            [this, tableView] { m_form->setVisible(tableView->wantsForm()); });
    actions.addSeparator(Menu::Zone);
    addView({"zone.graph", tr("Graph"), "Ctrl+1", "zone"}, graphPage);
    addView({"zone.table", tr("Table"), "Ctrl+2", "table"}, tableView);
    addView({"zone.manuscript", tr("Manuscript"), "Ctrl+3", "format-justify-left"},
            new ManuscriptView(context));
    m_worldView = new WorldView(context);
    addView({"zone.world", tr("World"), "Ctrl+4", "world"}, m_worldView);
    addView({"zone.page", tr("Page"), "Ctrl+5", "document-edit"}, nullptr);
    m_pageChoice = actions["zone.page"];

    QSplitter *splitter = splitterOf({m_views, m_form}, {680, 440});
    splitter->setStretchFactor(0, 3);
    splitter->setStretchFactor(1, 2);
    splitter->setCollapsible(0, true);
    setLayout(columnOf({m_bar, splitter}));
    layout()->setSpacing(0);

    auto *list = new RecordList(context);
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Records"));
    tabs->setDocumentMode(true);
    tabs->addTab(list, tr("List"));
    auto *contents = new ContentsTree(context.workspace, context.clashes);
    addRecordMenu(contents, actions);
    tabs->addTab(contents, tr("Contents"));
    for (const auto &[game, editors] : context.editors.asKeyValueRange()) {
        for (const GameEditors::Page &page : editors->makePages(context)) {
            m_views->addWidget(m_pages.insert(game, page)->view);
            if (page.opener)
                addLabelled(*m_bar, page.opener);
        }
    }
    QToolButton *make = menuButton("list-add", tr("New"));
    make->setText(tr("New"));
    make->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fillNewMenu(make->menu(), actions);
    QBoxLayout *buttons =
        rowOf({make, nullptr, toolButton(actions["record.duplicate"]), toolButton(actions["record.delete"])});
    buttons->setSpacing(2);
    m_records = widgetOf(columnOf({tabs, widgetOf(buttons)}));
    actions.add(Menu::Zone, {"record.filter", tr("Filt&er Records"), "Ctrl+F", "view-filter"},
                [this, tabs, list] {
                    m_records->parentWidget()->show();
                    tabs->setCurrentWidget(list);
                    list->focusFilter();
                });
    actions.add(Menu::Zone, {"record.leave", tr("Back to the Graph"), "Esc", nullptr, m_form}, [this] {
        if (m_pageChoice->isChecked() && !otherView())
            turnTo(false);
        m_views->currentWidget()->setFocus();
    });

    connect(input, &GraphInput::activated, this, [this] { m_form->focusField({}); });
    connect(list, &RecordList::activated, this, [this] { focusField({}); });
    connect(&context.workspace, &Workspace::changed, this, &ZoneEditor::showPreview);
    connect(&context.workspace, &Workspace::selected, this, &ZoneEditor::showPreview);
    connect(&context.workspace, &Workspace::selected, this, [this](const Place &place) {
        const std::pair now(place.record, place.several.isEmpty());
        if (std::exchange(m_followed, now) != now)
            followSelection(false);
    });
    connect(&context.workspace, &Workspace::changed, this, [this](const Change &change) {
        if (change.effect == Effect::Structure && m_pageChoice->isChecked() && !hasPage())
            followSelection(false);
    });
    connect(m_graph, &GraphView::redrawn, m_form, qOverload<>(&QWidget::update));
    // Pressing on a thing in the list shows its page, but it is dragged to be dropped on a room.
    setAcceptDrops(true);
    filterEvents(this, [this](QEvent *event) {
        if (event->type() == QEvent::DragEnter && m_pageChoice->isChecked()
            && static_cast<QDragEnterEvent *>(event)->mimeData()->hasFormat(DraggedThings::format()))
            turnTo(false);
        return false;
    });
}

bool ZoneEditor::hasPage() const
{
    return m_context.workspace.selection().several.isEmpty()
           && page::hasPage(m_context.workspace.world(), m_context.workspace.selectedRecord());
}

void ZoneEditor::followSelection(bool isAsked)
{
    if (m_document >= 0 && (m_pageChoice->isChecked() || m_viewChoice->actions().first()->isChecked()))
        turnTo(hasPage() && (isAsked || !m_graph->hasFocus()));
}

void ZoneEditor::turnTo(bool isPage)
{
    QWidget *view = isPage ? page().view : m_views->widget(0);
    (isPage ? m_pageChoice : m_viewChoice->actions().first())->setChecked(true);
    if (view != (m_views->isHidden() ? nullptr : m_views->currentWidget()))
        showView(view);
}

GameEditors::Page ZoneEditor::page() const
{
    const World &world = m_context.workspace.world();
    const RecordAddress record = m_context.workspace.selectedRecord();
    for (const GameEditors::Page &page : m_pages.values(&world.game())) {
        if (record.isValid() && page.kinds.testFlag(outlineOf(world, record).kind))
            return page;
    }
    return {};
}

void ZoneEditor::addView(const Actions::Spec &spec, QWidget *view)
{
    if (view)
        m_views->addWidget(view);
    QAction *action = m_context.actions.add(Menu::Zone, spec, [this, view] {
        view ? showView(view) : turnTo(hasPage());
        setFocus();
        if (!view && !hasPage())
            emit m_context.workspace.refused(
                tr("Select one thing first, such as a mobile. A room is shown in the graph."));
    });
    action->setCheckable(true);
    action->setChecked(m_viewChoice->actions().isEmpty());
    m_viewChoice->addAction(action);
    addLabelled(*m_bar, action);
}

ZoneView *ZoneEditor::otherView() const
{
    return dynamic_cast<ZoneView *>(m_views->currentWidget());
}

void ZoneEditor::showView(QWidget *view)
{
    // Or the focus would pass to whatever comes next.
    if (!view && m_views->isAncestorOf(QApplication::focusWidget()))
        m_form->setFocus();
    if (otherView() && otherView() != view)
        otherView()->open(-1);
    turnStackTo(*m_views, view ? view : m_views->widget(0));
    const World &world = m_context.workspace.world();
    const bool isZone = m_document >= 0 && world[m_document].isZone();
    if (otherView())
        otherView()->open(isZone ? zoneAround(world, m_document).lead : -1);
    m_graphTools->showOn(*m_bar, isZone && view && !otherView());
    m_bar->setVisible(isZone);
    m_views->setVisible(isZone && view);
    m_form->setVisible(!isZone || !otherView() || otherView()->wantsForm());
    setFocusProxy(isZone && view ? view : m_form);
    showPreview();
}

QList<Editor::Panel> ZoneEditor::panels() const
{
    return {{"records", tr("Records"), m_records, Qt::LeftDockWidgetArea}};
}

void ZoneEditor::open(DocumentId id, const QVariantMap &view)
{
    const World &world = m_context.workspace.world();
    const bool isZone = id >= 0 && world[id].isZone();
    const Place arrived = m_context.workspace.selection(); // only if the tab is following a record here
    m_document = id;
    m_context.actions.setAvailable(Menu::Zone, id >= 0);
    showView(m_views->currentWidget());
    const ZoneFiles zone = zoneAround(world, id);
    m_graph->open(isZone ? zone.rooms : -1);
    if (id < 0)
        return;
    const DocumentId usual = world[zone.rooms].records().size() > 0 ? zone.rooms : id;
    const DocumentId file = zone.files.value(view.value(u"file"_s, -1).toInt(), usual);
    const int count = world[file].records().size();
    int first = 0;
    while (isZone && first < count && !isRoom(world, {file, first}))
        ++first;
    const int record = std::max(view.value(u"record"_s, first < count ? first : 0).toInt(), 0);
    m_context.workspace.select(zone.files.contains(arrived.document)
                                   ? arrived
                                   : Place::of(world, {file, std::min(record, count - 1)}));
    m_graph->showFirst(view);
    followSelection(true);
}

QVariantMap ZoneEditor::viewState() const
{
    QVariantMap view = m_graph->viewState();
    view.insert(u"record"_s, m_context.workspace.selectedRecord().record);
    view.insert(u"file"_s, zoneAround(m_context.workspace.world(), m_document)
                               .files.indexOf(m_context.workspace.selection().document));
    return view;
}

void ZoneEditor::goTo(const Place &place)
{
    const World &world = m_context.workspace.world();
    const DocumentId file = place.document < 0 ? m_document : place.document;
    RecordId record = place.record;
    if (record == RecordId::None && place.bytes)
        record = world.idOf({file, world[file].records().indexAt(place.bytes->begin)});
    if (record == RecordId::None && file != m_document && file != m_context.workspace.selection().document)
        record = world.idOf({file, 0});
    const bool isEmptyFile =
        world[file].records().size() == 0 && file != m_context.workspace.selection().document;
    if (world[file].ids().indexOf(record) < 0 && !isEmptyFile)
        return;
    m_context.workspace.select(
        {.document = file, .record = record, .field = place.field, .bytes = place.bytes});
    followSelection(true);
    if (!place.field.isEmpty())
        focusField(place.field);
}

void ZoneEditor::focusField(const QString &name)
{
    const bool isOnPage = !name.isEmpty() && page().field == name;
    isOnPage ? turnTo(true) : followSelection(true);
    if (m_form->isHidden() || isOnPage)
        m_views->currentWidget()->setFocus();
    else
        m_form->focusField(name);
}

Canvas *ZoneEditor::canvas() const
{
    if (m_graph->document() < 0 || m_views->isHidden())
        return nullptr;
    return otherView() ? otherView()->canvas() : m_graph;
}

std::function<Result<void>()> ZoneEditor::pictureJob(const QString &path) const
{
    if (otherView() == m_worldView)
        return m_worldView->pictureJob(path);
    // As it is shown: one floor or all, with the rooms where edits have left them.
    if (!m_graph->cells().isEmpty())
        return [world = m_context.workspace.world(), picture = m_graph->picture(), path] {
            return exportScene(world, path, picture.bounds(),
                               [&](QPainter &painter, const QPalette &palette) {
                                   picture.draw(painter, picture.bounds(), palette, {});
                               });
        };
    return [world = m_context.workspace.world(), zone = m_graph->document(), path] {
        return exportGraph(world, zone, path);
    };
}

void ZoneEditor::showPreview()
{
    const World &world = m_context.workspace.world();
    const RecordAddress id = m_context.workspace.selectedRecord();
    if (!id.isValid() || m_graph->document() < 0)
        return m_preview->setMessage({});
    emit statusChanged(printable(titleOf(world, id)));
    if (m_views->isHidden())
        return;
    if (world[id.document].records().range(id.record).size() > limits::formFieldBytes)
        m_preview->setMessage({{tr("This record is too long to preview.")}});
    else
        m_preview->setMessage(world.gameOf(id.document).preview(world, id));
}

} // namespace wj
