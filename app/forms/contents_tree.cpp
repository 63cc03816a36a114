#include "app/forms/contents_tree.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/limits.h"
#include "core/world/placement_edits.h"

#include <QDrag>
#include <QDropEvent>
#include <QScrollBar>

namespace wj {
namespace {

/// -1 for the group of things that are nowhere.
int recordOf(const QTreeWidgetItem *item)
{
    return item ? item->data(0, Qt::UserRole).toInt() : -1;
}

QString pathOf(const QTreeWidgetItem *item)
{
    return item ? pathOf(item->parent()) + u' ' + item->text(0).section(u' ', 0, 0) : QString();
}

} // namespace

ContentsTree::ContentsTree(Workspace &workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("Contents"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(true);
    setDragDropOverwriteMode(true);
    setAutoExpandDelay(600);
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ContentsTree::rebuild);
    connect(&workspace, &Workspace::changed, this, [this](const Edit &edit) {
        if (touches(edit, m_document))
            m_workspace.world()[m_document].jar().size() == m_count ? m_delay.start() : rebuild();
    });
    connect(&workspace, &Workspace::selected, this,
            [this](const Place &place) { place.document == m_document ? showSelection() : rebuild(); });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem *item) {
        m_expanded.insert(pathOf(item));
        fill(item);
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *item) { m_expanded.remove(pathOf(item)); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (recordOf(item) >= 0)
            m_workspace.select(Place::of({m_document, recordOf(item)}));
    });
}

void ContentsTree::showEvent(QShowEvent *event)
{
    QTreeWidget::showEvent(event);
    rebuild();
}

void ContentsTree::rebuild()
{
    const QSignalBlocker quiet(this);
    const int scroll = verticalScrollBar()->value();
    const DocumentId id = m_workspace.selection().document;
    clear();
    m_document = isVisible() && id >= 0 && m_workspace.world()[id].isZone() ? id : -1;
    if (m_document < 0)
        return;
    m_count = zone().size();
    for (const int room : zone().recordsOf(RecordKind::Location))
        addThing(invisibleRootItem(), room, false);
    auto *nowhere = new QTreeWidgetItem(this, {tr("Not placed")});
    nowhere->setData(0, Qt::UserRole, -1);
    nowhere->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDropEnabled);
    for (const int thing : zone().recordsOf(RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative)) {
        if (zone()[thing].holders.isEmpty())
            addThing(nowhere, thing, false);
    }
    nowhere->setExpanded(true);
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
    showSelection();
}

void ContentsTree::addThing(QTreeWidgetItem *parent, int record, bool isOutOfPlay)
{
    const QString title = printable(zone().title(record));
    auto *item = new QTreeWidgetItem(parent, {isOutOfPlay ? tr("%1 (out of play)").arg(title) : title});
    item->setData(0, Qt::UserRole, record);
    item->setIcon(0, icon(zone()[record].kind));
    item->setToolTip(0, plainToolTip(item->text(0)));
    if (zone()[record].isLocation())
        item->setFlags(item->flags() & ~Qt::ItemIsDragEnabled);
    if (zone()[record].contents.isEmpty() || pathOf(item).count(u' ') > limits::containmentDepth)
        return;
    item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    if (m_expanded.contains(pathOf(item))) {
        fill(item);
        item->setExpanded(true);
    }
}

void ContentsTree::fill(QTreeWidgetItem *item)
{
    if (item->childCount() > 0 || recordOf(item) < 0)
        return;
    for (const Placement &placement : zone()[recordOf(item)].contents)
        addThing(item, placement.record, placement.isOutOfPlay);
}

void ContentsTree::showSelection()
{
    const int record = m_workspace.selection().record;
    if (m_document < 0 || record < 0 || m_count != zone().size()
        || (currentItem() && recordOf(currentItem()) == record))
        return;
    QList<int> path{record};
    while (path.first() >= 0 && !zone()[path.first()].isLocation() && path.size() < limits::containmentDepth)
        path.prepend(zone()[path.first()].holders.value(0, -1));
    const QSignalBlocker quiet(this);
    QTreeWidgetItem *item = invisibleRootItem();
    for (const int step : std::as_const(path)) {
        if (item != invisibleRootItem()) {
            fill(item);
            item->setExpanded(true);
            m_expanded.insert(pathOf(item));
        }
        int index = 0;
        while (index < item->childCount() && recordOf(item->child(index)) != step)
            ++index;
        item = item->child(index);
        if (!item)
            break;
    }
    setCurrentItem(item);
}

void ContentsTree::startDrag(Qt::DropActions /*actions*/)
{
    // As a copy, or the view would remove the row itself.
    QTreeWidget::startDrag(Qt::CopyAction);
}

void ContentsTree::dragMoveEvent(QDragMoveEvent *event)
{
    QTreeWidget::dragMoveEvent(event);
    event->setAccepted(itemAt(event->position().toPoint()) && (!event->source() || event->source() == this));
}

void ContentsTree::dropEvent(QDropEvent *event)
{
    const QTreeWidgetItem *thing = currentItem();
    const QTreeWidgetItem *target = itemAt(event->position().toPoint());
    stopAutoScroll();
    setState(NoState);
    if (!thing || !target || target == thing || target == thing->parent())
        return;
    m_expanded.insert(pathOf(target));
    m_workspace.perform(tr("Move Thing"), moveThing(m_workspace.world(), {m_document, recordOf(thing)},
                                                    recordOf(thing->parent()), recordOf(target)));
    event->accept();
}

} // namespace wj
