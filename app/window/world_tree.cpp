#include "app/window/world_tree.h"

#include "app/widgets/controls.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"
#include "app/window/document_tabs.h"
#include "app/window/file_commands.h"
#include "app/window/path_commands.h"
#include "core/edits/cell_rows.h"
#include "core/store/files.h"

#include <QContextMenuEvent>
#include <QFileInfo>

namespace wj {

namespace {

QString pathIn(const QTreeWidgetItem *item)
{
    return item ? item->data(0, Qt::UserRole).toString() : QString();
}

/// A zone of several files has a row of its own, above theirs.
bool isZoneRow(const QTreeWidgetItem *item)
{
    return item && item->data(0, Qt::UserRole + 1).toBool();
}

} // namespace

WorldTree::WorldTree(const Context &context, FileCommands &files)
    : m_context(context), m_workspace(context.workspace), m_files(files)
{
    setAccessibleName(tr("World files"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    new EmptyNote(this, tr("No zones or maps here yet. Make one from the File menu."));
    context.actions.add(Menu::Edit, {"tree.rename", tr("Rename File or Folder…"), "F2", "edit-rename", this},
                        [this] {
                            const auto path = chosenPath();
                            if (path && isZoneRow(currentItem()))
                                m_workspace.revealRecord({m_workspace.world().find(*path), 0},
                                                         m_workspace.world().game().traits().nameField);
                            else if (path)
                                renameAfterAsking(m_workspace, this, *path, m_files.tabs().openDocuments());
                        });
    context.actions.add(Menu::Edit, {"tree.delete", tr("Delete File or Folder…"), "Del", "edit-delete", this},
                        [this] {
                            const auto path = chosenPath();
                            if (path && isZoneRow(currentItem()))
                                deleteZoneAfterAsking(m_workspace, this, m_workspace.world().find(*path));
                            else if (path)
                                deletePathAfterAsking(m_workspace, this, *path);
                        });
    QMenu *whole = m_wholeZone = context.actions.addSubmenu(Menu::Zone, tr("&Whole Zone"));
    const auto chosen = [this] { return m_workspace.world().find(pathIn(currentItem())); };
    context.actions.add(Menu::Zone, {.id = "zone.renumber", .text = tr("&Renumber Zone…"), .submenu = whole},
                        [=, this] { renumberZoneAfterAsking(m_workspace, window(), chosen()); });
    context.actions.add(Menu::Zone, {.id = "zone.export", .text = tr("&Export Zone…"), .submenu = whole},
                        [=, this] { exportZoneAfterAsking(m_workspace, window(), chosen()); });
    context.actions.add(Menu::Zone, {.id = "zone.import", .text = tr("&Import Zone…"), .submenu = whole},
                        [this] { importZoneAfterAsking(m_workspace, window()); });
    const auto open = [this](const QTreeWidgetItem *item) {
        const DocumentId id = m_workspace.world().find(pathIn(item));
        const bool isPartOfZone = isZoneRow(item->parent());
        emit m_workspace.reveal(isPartOfZone ? Place::of(m_workspace.world(), {id, 0}) : Place{id});
    };
    connect(this, &QTreeWidget::itemActivated, this, open);
    // A click leaves the focus here, so that F2 and Del act on what was clicked.
    connect(this, &QTreeWidget::itemClicked, this, [this, open](const QTreeWidgetItem *item) {
        open(item);
        setFocus();
    });
    connect(&m_workspace, &Workspace::documentsChanged, this, &WorldTree::rebuild);
    connect(&m_workspace, &Workspace::changed, this, &WorldTree::follow);
    connect(&m_workspace, &Workspace::selected, this, [this](const Place &place) {
        if (QTreeWidgetItem *item = rowOf(place.document);
            item && (!currentItem() || currentItem()->parent() != item))
            setCurrentItem(item);
    });
}

std::optional<QString> WorldTree::chosenPath()
{
    emit m_workspace.flushRequested();
    if (!pathIn(currentItem()).isEmpty())
        return pathIn(currentItem());
    emit m_workspace.refused(tr("Choose a file or a folder in the World panel first."));
    return std::nullopt;
}

void WorldTree::resizeEvent(QResizeEvent *event)
{
    QTreeWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

void WorldTree::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard;
    QTreeWidgetItem *item = isByKey ? currentItem() : itemAt(event->pos());
    const DocumentId id = m_workspace.world().find(pathIn(item));
    QString folder = item ? pathIn(item) : QString();
    if (id >= 0 && m_workspace.world()[id].role() != Document::Folder)
        folder = QFileInfo(folder).path();

    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("zone"), tr("New &Zone…"), this, [this, folder] { m_files.newZone(folder); });
    menu->addAction(icon("map"), tr("New &Map…"), this, [this, folder] { m_files.newMap(folder); });
    menu->addAction(icon("folder-new"), tr("New &Folder…"), this, [this, folder] {
        createFolderAfterAsking(m_workspace, this, folder.isEmpty() ? m_workspace.world().root() : folder);
    });
    if (item) {
        setCurrentItem(item);
        menu->addSeparator();
        menu->addActions({m_context.actions["tree.rename"], m_context.actions["tree.delete"]});
    }
    if (isZoneRow(item))
        menu->addActions(m_wholeZone->actions());
    menu->popup(isByKey && item ? viewport()->mapToGlobal(visualItemRect(item).bottomLeft())
                                : event->globalPos());
}

QTreeWidgetItem *WorldTree::folderItem(const QString &path)
{
    const QString &root = m_workspace.world().root();
    if (path == root)
        return invisibleRootItem();
    if (!m_items.contains(path)) {
        // A file saved outside the world is listed under its folder's whole path.
        const bool isInside = isInFolder(path, root);
        const QFileInfo folder(path);
        auto *item = new QTreeWidgetItem(isInside ? folderItem(folder.path()) : invisibleRootItem(),
                                         {printable(isInside ? folder.fileName() : path)});
        item->setIcon(0, icon("document-open-folder"));
        item->setData(0, Qt::UserRole, path);
        m_items.insert(path, item);
    }
    return m_items[path];
}

QTreeWidgetItem *WorldTree::rowOf(DocumentId id) const
{
    QTreeWidgetItem *item = id < 0 ? nullptr : m_items.value(m_workspace.world()[id].path());
    return item && isZoneRow(item->parent()) ? item->parent() : item;
}

QTreeWidgetItem *WorldTree::addFile(QTreeWidgetItem *parent, DocumentId id)
{
    const Document &document = m_workspace.world()[id];
    auto *item = new QTreeWidgetItem(parent);
    item->setIcon(0, icon(isZoneRow(parent) ? Document::OtherFile : document.role()));
    item->setToolTip(0, plainToolTip(document.path()));
    item->setData(0, Qt::UserRole, document.path());
    m_items.insert(document.path(), item);
    return item;
}

void WorldTree::addZones()
{
    const World &world = m_workspace.world();
    for (const DocumentId lead : zoneLeads(world)) {
        const ZoneFiles zone = zoneAround(world, lead);
        if (zone.title.isEmpty())
            continue;
        auto *item = new QTreeWidgetItem(this);
        item->setIcon(0, icon(Document::ZoneFile));
        item->setData(0, Qt::UserRole, world[zone.lead].path());
        item->setData(0, Qt::UserRole + 1, true);
        for (const DocumentId id : zone.files)
            addFile(item, id);
    }
}

void WorldTree::showDialect()
{
    const QString dialect = m_workspace.world().game().dialectOf(m_workspace.world());
    setHeaderLabel(dialect);
    setHeaderHidden(dialect.isEmpty());
}

void WorldTree::rebuild()
{
    const World &world = m_workspace.world();
    const QList<DocumentId> ids = world.documents(Document::ZoneFile) + world.documents(Document::Map)
                                  + world.documents(Document::OtherFile) + world.documents(Document::Folder);
    const QStringList paths = mapped(ids, [&](DocumentId id) { return world[id].path(); });
    m_wholeZone->menuAction()->setVisible(world.game().traits().namesFilesByKey);
    if (std::exchange(m_listed, paths) != paths) {
        clear();
        m_items.clear();
        addZones();
        // Beside zones of several files, the game's other files are its indexes.
        auto *indexes = topLevelItemCount() > 0 ? new QTreeWidgetItem(this, {tr("Indexes")}) : nullptr;
        if (indexes)
            indexes->setIcon(0, icon("document-open-folder"));
        for (const DocumentId id : ids) {
            const QString &path = world[id].path();
            if (world[id].role() == Document::Folder)
                folderItem(path);
            else if (indexes && world[id].role() == Document::OtherFile)
                addFile(indexes, id);
            else if (!m_items.contains(path))
                addFile(folderItem(path.section(u'/', 0, -2)), id);
        }
        if (!indexes)
            expandAll();
        setCurrentItem(rowOf(m_workspace.selection().document));
    }
    showDialect();
    for (const DocumentId id : ids)
        mark(id);
}

void WorldTree::mark(DocumentId id)
{
    const Document &document = m_workspace.world()[id];
    QTreeWidgetItem *item = m_items.value(document.path());
    if (!item)
        return;
    const bool isIndex = item->parent() && pathIn(item->parent()).isEmpty();
    const QString text =
        printable(isIndex ? m_workspace.world().relativePath(id) : document.fileName())
        + (document.isModified() || rows::hasUnsavedRows(m_workspace.world(), id) ? u" *"_s : QString());
    // A zone's title is in its first file.
    if (QTreeWidgetItem *zone = item->parent();
        isZoneRow(zone) && (zone->child(0) == item || (item->text(0) != text && !item->text(0).isEmpty()))) {
        zone->setText(0, markedTitle(m_workspace.world(), id));
        zone->setToolTip(0, plainToolTip(zone->text(0)));
    }
    item->setText(0, text);
}

void WorldTree::follow(const Change &change)
{
    for (const DocumentId id : documentsOf(change.edit)) {
        const Document &document = m_workspace.world()[id];
        if (document.role() != Document::Settings && document.role() != Document::ServerFile
            && (!document.exists() || !m_items.contains(document.path())))
            return rebuild();
        mark(id);
        if (document.fileName() == rows::jarName) {
            for (const DocumentId map : m_workspace.world().documents(Document::Map))
                mark(map);
        }
    }
    showDialect();
}

} // namespace wj
