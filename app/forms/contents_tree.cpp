#include "app/forms/contents_tree.h"

#include "app/forms/dragged_things.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/edits/transfer.h"
#include "core/text/limits.h"

#include <QDrag>
#include <QDropEvent>
#include <QScrollBar>

namespace wj {
namespace {

/// None for the group of things that are nowhere.
RecordId recordOf(const QTreeWidgetItem *item)
{
    return item ? item->data(0, Qt::UserRole).value<RecordId>() : RecordId::None;
}

QList<RecordId> pathOf(const QTreeWidgetItem *item)
{
    return item ? pathOf(item->parent()) << recordOf(item) : QList<RecordId>();
}

} // namespace

ContentsTree::ContentsTree(Workspace &workspace, const Clashes &clashes)
    : m_workspace(workspace), m_clashes(clashes)
{
    setAccessibleName(tr("Contents"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setDragDropMode(DragDrop);
    setDropIndicatorShown(true);
    setDragDropOverwriteMode(true);
    setAutoExpandDelay(600);
    connect(&clashes, &Clashes::changed, &m_delay, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::changed, this, [this](const Change &change) {
        if (std::ranges::none_of(zoneAround(m_workspace.world(), m_document).files,
                                 [&](DocumentId id) { return change.touches(id); }))
            return;
        if (change.records.added.isEmpty() && change.records.removed.isEmpty())
            m_delay.start();
        else
            rebuild();
    });
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        if (zoneAround(m_workspace.world(), place.document).lead == m_document)
            showSelection();
        else
            rebuild();
    });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem *item) {
        m_expanded.insert(pathOf(item));
        fill(item);
    });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem *item) { m_expanded.remove(pathOf(item)); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (addressOf(item).isValid())
            m_workspace.selectRecord(addressOf(item));
    });
}

RecordAddress ContentsTree::addressOf(const QTreeWidgetItem *item) const
{
    return m_workspace.world().locate(recordOf(item));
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
    const World &world = m_workspace.world();
    const ZoneFiles zone = zoneAround(world, m_workspace.selection().document);
    clear();
    m_document = isVisible() && zone.lead >= 0 && world[zone.lead].isZone() ? zone.lead : -1;
    if (m_document < 0)
        return;
    for (const int room : recordsOf(world, zone.rooms, RecordKind::Location))
        addThing(invisibleRootItem(), {{zone.rooms, room}, {zone.rooms, room}});
    const bool loadsCopies = world.game().traits().loadsCopies;
    auto *nowhere = new QTreeWidgetItem(this, {loadsCopies ? tr("Drag to load a copy") : tr("Not placed")});
    nowhere->setFlags(Qt::ItemIsEnabled | Qt::ItemIsDropEnabled);
    for (const DocumentId file : zone.files) {
        for (const int thing :
             recordsOf(world, file, RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative)) {
            if (loadsCopies || !world.game().holderOf(world, {file, thing}).isValid())
                addThing(nowhere, {{file, thing}, {file, thing}});
        }
    }
    nowhere->setExpanded(true);
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
    showSelection();
}

void ContentsTree::addThing(QTreeWidgetItem *parent, const Holding &held)
{
    const World &world = m_workspace.world();
    const RecordKind kind = outlineOf(world, held.thing).kind;
    const QString title = printable(titleOf(world, held.thing));
    auto *item = new QTreeWidgetItem(
        parent, {held.note.isEmpty() ? title : u"%1 (%2)"_s.arg(title, printable(held.note))});
    item->setData(0, Qt::UserRole, QVariant::fromValue(world.idOf(held.record)));
    const bool hasClash = m_clashes.has(recordOf(item));
    item->setIcon(0, hasClash ? icon(Severity::Warning) : icon(kind));
    item->setData(0, Qt::AccessibleDescriptionRole, hasClash ? Clashes::tr("Has a clash") : QString());
    item->setToolTip(0, plainToolTip(item->text(0)));
    if (kind == RecordKind::Location)
        item->setFlags(item->flags() & ~Qt::ItemIsDragEnabled);
    if (world.game().contents(world, held.record).isEmpty() || pathOf(item).size() > limits::containmentDepth)
        return;
    item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    if (m_expanded.contains(pathOf(item))) {
        fill(item);
        item->setExpanded(true);
    }
}

void ContentsTree::fill(QTreeWidgetItem *item)
{
    if (item->childCount() > 0 || !addressOf(item).isValid())
        return;
    for (const Holding &held : m_workspace.world().game().contents(m_workspace.world(), addressOf(item)))
        addThing(item, held);
}

void ContentsTree::showSelection()
{
    const World &world = m_workspace.world();
    RecordAddress record = m_workspace.selectedRecord();
    if (m_document < 0 || !record.isValid() || recordOf(currentItem()) == world.idOf(record))
        return;
    QList<RecordId> path{world.idOf(record)};
    while (record.isValid() && !isRoom(world, record) && path.size() < limits::containmentDepth) {
        record = transfer::placesCopy(world, record) ? RecordAddress() : world.game().holderOf(world, record);
        path.prepend(world.idOf(record));
    }
    const QSignalBlocker quiet(this);
    QTreeWidgetItem *item = invisibleRootItem();
    for (const RecordId step : std::as_const(path)) {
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

QStringList ContentsTree::mimeTypes() const
{
    return {DraggedThings::format()};
}

QMimeData *ContentsTree::mimeData(const QList<QTreeWidgetItem *> &items) const
{
    return new DraggedThings(m_workspace, mapped(items, [](const QTreeWidgetItem *item) {
                                 return making::Dragged{recordOf(item), recordOf(item->parent())};
                             }));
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
    DraggedThings::drop(event->mimeData(), m_workspace, addressOf(target));
    event->accept();
}

} // namespace wj
