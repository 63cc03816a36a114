#include "app/window/document_tabs.h"

#include "app/clashes/clashes.h"
#include "app/source/source_pane.h"
#include "app/source/source_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/edits/cell_rows.h"

#include <QCryptographicHash>
#include <QDir>
#include <QScopedValueRollback>
#include <QTimer>

namespace wj {
namespace {

constexpr int roomForBoth = 1400; // an editor, and 80 columns of text

} // namespace

QString markedTitle(const World &world, DocumentId id)
{
    const ZoneFiles zone = zoneAround(world, id);
    const bool isModified =
        std::ranges::any_of(zone.files, [&](DocumentId file) { return world[file].isModified(); })
        || rows::hasUnsavedRows(world, id);
    return printable(zoneTitle(world, id)) + (isModified ? u" *"_s : QString());
}

DocumentTabs::DocumentTabs(const Context &context, Editor *mapEditor, Editor *jarEditor, QWidget *welcome,
                           QWidget *notices)
    : m_context(context), m_mapEditor(mapEditor), m_jarEditor(jarEditor), m_welcome(welcome),
      m_source(new SourceView(context))
{
    m_tabs->setAccessibleName(tr("Open files"));
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideNone);
    m_tabs->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    for (QWidget *page : std::initializer_list<QWidget *>{welcome, mapEditor, jarEditor})
        m_stack->addWidget(page);
    m_splitter->addWidget(m_stack);
    m_splitter->addWidget(new SourcePane(context, m_source));
    m_splitter->setCollapsible(1, false);
    m_source->parentWidget()->hide();
    addActions();
    QToolButton *sourceButton = toolButton(context.actions["view.source"]);
    sourceButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QBoxLayout *top = rowOf({m_tabs, sourceButton});
    top->setStretch(0, 1);
    QBoxLayout *column = columnOf({widgetOf(top), notices, m_splitter});
    column->setSpacing(0);
    column->setStretch(2, 1);
    setLayout(column);

    Workspace *workspace = &context.workspace;
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { turnTo(tab < 0 ? -1 : m_tabs->tabData(tab).toInt()); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this, &DocumentTabs::close);
    connect(workspace, &Workspace::reveal, this, &DocumentTabs::reveal);
    connect(workspace, &Workspace::selected, this, &DocumentTabs::remember);
    connect(workspace, &Workspace::selected, this, &DocumentTabs::followFile);
    connect(workspace, &Workspace::changed, this, &DocumentTabs::refreshTabs);
    connect(workspace, &Workspace::documentsChanged, this, &DocumentTabs::refreshTabs);
    connect(m_source, &SourceView::visited, this, [this](const Place &place) { m_editor->goTo(place); });
    for (Editor *editor : {mapEditor, jarEditor})
        editor->open(-1, {});
    turnStackTo(*m_stack, m_welcome);
    m_tabs->parentWidget()->hide();
}

void DocumentTabs::addActions()
{
    Actions &actions = m_context.actions;
    const auto cycle = [this](int step) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + m_tabs->count())
                                % std::max(m_tabs->count(), 1));
    };
    actions.addToggle(Menu::View, {"view.source", tr("&Source"), "F4", "code-context"}, [this](bool isShown) {
        m_source->parentWidget()->setVisible(isShown && m_editor);
        placeSource();
        (m_source->isVisible() ? m_source : m_stack->currentWidget())->setFocus();
    });
    actions.add(Menu::Go, {"go.back", tr("&Back"), "Alt+Left", "go-previous"}, [this] { travel(-1); });
    actions.add(Menu::Go, {"go.forward", tr("&Forward"), "Alt+Right", "go-next"}, [this] { travel(1); });
    actions.add(Menu::Go, {"go.editor", tr("&Editor"), "F6"},
                [this] { m_stack->currentWidget()->setFocus(); });
    actions.addSeparator(Menu::Go);
    actions.add(Menu::Go, {"tab.next", tr("&Next Tab"), "Ctrl+Tab"}, [cycle] { cycle(1); });
    actions.add(Menu::Go, {"tab.previous", tr("&Previous Tab"), "Ctrl+Shift+Tab"}, [cycle] { cycle(-1); });
    actions.add(Menu::Go, {"tab.close", tr("&Close Tab"), "Ctrl+W", "tab-close"},
                [this] { close(m_tabs->currentIndex()); });
    actions.add(Menu::Go, {"tab.reopen", tr("&Reopen Closed Tab"), "Ctrl+Shift+T"}, [this] {
        if (!m_closed.isEmpty())
            reveal({m_closed.takeLast()});
    });
}

Qt::Orientation DocumentTabs::sourceOrientation() const
{
    constexpr int heightForBoth = 480;
    constexpr int leastSpareWidth = 560;
    const bool isOnlyWide = height() < heightForBoth && m_editor
                            && width() - m_editor->minimumSizeHint().width() >= leastSpareWidth;
    return width() >= roomForBoth || isOnlyWide ? Qt::Horizontal : Qt::Vertical;
}

void DocumentTabs::placeSource()
{
    m_splitter->setOrientation(sourceOrientation());
    const int source = width() * (width() >= roomForBoth ? 9 : 7) / 20;
    m_splitter->setSizes({width() - source, source});
}

void DocumentTabs::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_splitter->orientation() != sourceOrientation())
        placeSource();
    emit resized();
}

QList<DocumentId> DocumentTabs::openDocuments() const
{
    QList<DocumentId> ids;
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        ids.append(m_tabs->tabData(tab).toInt());
    return ids;
}

void DocumentTabs::reveal(Place place)
{
    const World &world = m_context.workspace.world();
    if (const RecordAddress record = world.locate(place.record); record.isValid())
        place.document = record.document; // its file may have been renamed
    if (place.document < 0 || !world[place.document].exists() || !world[place.document].isVersioned())
        return;
    if (m_context.clashes.showListed(place))
        return;
    {
        // Only where the jump ends belongs in the trail.
        const QScopedValueRollback guard(m_isTravelling, true);
        showTab(zoneAround(world, place.document).lead);
        m_editor->goTo(place);
    }
    remember(m_context.workspace.selection());
    if (place.needsSource) {
        m_context.actions["view.source"]->setChecked(true);
        m_source->setFocus();
    } else if (!place.bytes && place.field.isEmpty()) {
        m_editor->setFocus();
    }
    m_source->goTo(place.bytes ? place : m_context.workspace.selection());
}

void DocumentTabs::showTab(DocumentId lead)
{
    if (!openDocuments().contains(lead)) {
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setTabData(m_tabs->addTab({}), lead);
        refreshTabs();
    }
    m_tabs->setCurrentIndex(int(openDocuments().indexOf(lead)));
    turnTo(lead);
}

void DocumentTabs::followFile(const Place &place)
{
    if (place.document < 0 || m_current < 0 || place.document == m_source->shownDocument())
        return;
    if (zoneAround(m_context.workspace.world(), place.document).lead == m_current) {
        m_source->open(place.document);
        m_source->goTo(place);
    } else {
        // The selected record has gone to another zone. Its tab follows once the edit is over.
        QTimer::singleShot(0, this, [this] {
            const Place now = m_context.workspace.selection();
            const World &world = m_context.workspace.world();
            const DocumentId lead = zoneAround(world, now.document).lead;
            if (lead >= 0 && lead != m_current && world[now.document].exists()) {
                showTab(lead);
                m_source->goTo(now);
            }
            refreshTabs();
        });
    }
}

void DocumentTabs::turnTo(DocumentId id)
{
    if (id == m_current)
        return;
    Workspace &workspace = m_context.workspace;
    emit workspace.flushRequested();
    // A tab that follows the selected record leaves the form, the focus and the caret alone.
    const bool follows = workspace.selectedRecord().isValid()
                         && zoneAround(workspace.world(), workspace.selection().document).lead == id;
    if (m_editor)
        m_views.insert(workspace.world().relativePath(m_current), m_editor->viewState());
    if (m_editor && !follows)
        m_editor->open(-1, {});
    if (!follows)
        workspace.select({});
    m_current = id;
    m_editor = id < 0 ? nullptr : workspace.world()[id].isMap() ? m_mapEditor : m_jarEditor;
    turnStackTo(*m_stack, m_editor ? m_editor : m_welcome);
    m_tabs->parentWidget()->setVisible(m_editor);
    m_source->open(id);
    m_source->parentWidget()->setVisible(m_editor && m_context.actions["view.source"]->isChecked());
    if (m_editor)
        m_editor->open(id, m_views.value(workspace.world().relativePath(id)).toMap());
    if (m_splitter->orientation() != sourceOrientation())
        placeSource();
    emit currentChanged();
    if (!follows)
        m_stack->currentWidget()->setFocus();
}

void DocumentTabs::close(int tab)
{
    if (tab < 0)
        return;
    m_closed.append(m_tabs->tabData(tab).toInt());
    m_tabs->removeTab(tab);
}

void DocumentTabs::refreshTabs()
{
    for (int tab = m_tabs->count() - 1; tab >= 0; --tab) {
        const DocumentId id = m_tabs->tabData(tab).toInt();
        const Document &document = m_context.workspace.world()[id];
        const QString title = withoutMnemonic(markedTitle(m_context.workspace.world(), id));
        if (!document.exists()) {
            // It waits for followFile() if the selected record lives on in another file.
            const RecordAddress selected = m_context.workspace.selectedRecord();
            if (id != m_current || !selected.isValid() || selected.document == m_source->shownDocument())
                m_tabs->removeTab(tab);
        } else if (m_tabs->tabText(tab) != title) {
            m_tabs->setTabText(tab, title);
            m_tabs->setTabIcon(tab, icon(document.role()));
            m_tabs->setTabToolTip(tab, plainToolTip(document.path()));
        }
    }
}

void DocumentTabs::remember(const Place &place)
{
    constexpr qsizetype longestTrail = 200;
    if (m_isTravelling || place.document < 0)
        return;
    const Place stop{.document = place.document, .record = place.record, .z = place.z, .cell = place.cell};
    const Place last = m_trail.value(m_trailIndex);
    if (last.document == stop.document && last.record == stop.record && last.z == stop.z) {
        m_trail[m_trailIndex] = stop;
        return;
    }
    m_trail = m_trail.first(m_trailIndex + 1).last(std::min(m_trailIndex + 1, longestTrail)) << stop;
    m_trailIndex = m_trail.size() - 1;
}

void DocumentTabs::travel(int steps)
{
    const World &world = m_context.workspace.world();
    // Stops that are gone are passed over, as are those that are where the user is now.
    const auto isWorthVisiting = [&](const Place &stop) {
        if (stop.record == RecordId::None)
            return world[stop.document].exists();
        return world.locate(stop.record).isValid() && stop.record != m_context.workspace.selection().record;
    };
    qsizetype index = m_trailIndex + steps;
    while (index >= 0 && index < m_trail.size() && !isWorthVisiting(m_trail[index]))
        index += steps;
    if (index < 0 || index >= m_trail.size())
        return;
    m_trailIndex = index;
    const QScopedValueRollback guard(m_isTravelling, true);
    reveal(m_trail.value(m_trailIndex));
}

QString DocumentTabs::settingsKey() const
{
    return u"worlds/"_s
           + QCryptographicHash::hash(m_context.workspace.world().root().toUtf8(), QCryptographicHash::Sha1)
                 .toHex();
}

void DocumentTabs::closeAll()
{
    const World &world = m_context.workspace.world();
    const QStringList paths = mapped(openDocuments(), [&](DocumentId id) { return world.relativePath(id); });
    const int current = m_tabs->currentIndex();
    turnTo(-1);
    if (m_context.workspace.isOpen())
        m_context.preferences.store().setValue(
            settingsKey(), QVariantMap{{u"tabs"_s, paths}, {u"current"_s, current}, {u"views"_s, m_views}});
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    m_views.clear();
    m_closed.clear();
    m_trail.clear();
    m_trailIndex = -1;
}

bool DocumentTabs::restore()
{
    const World &world = m_context.workspace.world();
    const QVariantMap kept = m_context.preferences.store().value(settingsKey()).toMap();
    m_views = kept[u"views"_s].toMap();
    {
        const QSignalBlocker quiet(m_tabs);
        for (const QString &path : kept[u"tabs"_s].toStringList()) {
            if (const DocumentId id = world.find(QDir::cleanPath(QDir(world.root()).filePath(path))); id >= 0)
                m_tabs->setTabData(m_tabs->addTab({}), id);
        }
        m_tabs->setCurrentIndex(kept[u"current"_s].toInt());
    }
    refreshTabs();
    turnTo(openDocuments().value(m_tabs->currentIndex(), -1));
    return m_current >= 0;
}

} // namespace wj
