#include "app/window/world_tree.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace wj {

WorldTree::WorldTree(Workspace &workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("World files"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    const auto open = [this](const QTreeWidgetItem *item) {
        if (const DocumentId id = m_items.key(const_cast<QTreeWidgetItem *>(item), -1); id >= 0)
            emit m_workspace.reveal({id});
    };
    connect(this, &QTreeWidget::itemClicked, this, open);
    connect(this, &QTreeWidget::itemActivated, this, open);
    connect(&workspace, &Workspace::documentsChanged, this, &WorldTree::rebuild);
    connect(&workspace, &Workspace::changed, this, &WorldTree::followEdit);
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        if (QTreeWidgetItem *item = m_items.value(place.document); item && item != currentItem())
            setCurrentItem(item);
    });
}

void WorldTree::rebuild()
{
    const World &world = m_workspace.world();
    QList<DocumentId> ids = world.documents(Document::ZoneFile) + world.documents(Document::Map)
                            + world.documents(Document::PlainJar);
    const bool isSame =
        ids.size() == m_items.size() && std::ranges::all_of(ids, [&](DocumentId id) {
            return m_items.contains(id) && m_items[id]->data(0, Qt::UserRole) == world[id].path();
        });
    if (!isSame) {
        clear();
        m_items.clear();
        QHash<QString, QTreeWidgetItem *> folders{{QString(), invisibleRootItem()}};
        for (const DocumentId id : std::as_const(ids)) {
            const QString folder = world.relativePath(id).section(u'/', 0, -2);
            if (!folders.contains(folder))
                folders.insert(folder, new QTreeWidgetItem(this, {printable(folder)}))
                    .value()
                    ->setIcon(0, icon("document-open-folder"));
            QTreeWidgetItem *item = m_items[id] = new QTreeWidgetItem(folders[folder]);
            item->setIcon(0, icon(world[id].role()));
            item->setToolTip(0, plainToolTip(world[id].path()));
            item->setData(0, Qt::UserRole, world[id].path());
        }
        expandAll();
        setCurrentItem(m_items.value(m_workspace.selection().document));
    }
    for (const DocumentId id : std::as_const(ids))
        mark(id);
}

void WorldTree::mark(DocumentId id)
{
    const Document &document = m_workspace.world()[id];
    m_items[id]->setText(0, printable(document.fileName()) + (document.isModified() ? u" *"_s : QString()));
}

void WorldTree::followEdit(const Edit &edit)
{
    for (const DocumentId id : documentsOf(edit)) {
        const Document &document = m_workspace.world()[id];
        if (document.role() == Document::Settings)
            continue;
        if (!document.exists() || !m_items.contains(id))
            return rebuild();
        mark(id);
    }
}

} // namespace wj
