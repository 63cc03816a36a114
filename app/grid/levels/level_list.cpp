#include "app/grid/levels/level_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/theme.h"

#include <QHeaderView>

#include <ranges>

namespace wj {

LevelList::LevelList(MapState &state) : m_state(state)
{
    makeFlat(this, tr("Levels"));
    setSelectionMode(ExtendedSelection);
    setHeaderLabels({tr("z"), tr("Name")});
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    new EmptyNote(this, tr("No levels yet. Add one with the + button, or generate one."));
    connect(&state, &MapState::cellsChanged, this, &LevelList::refresh);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        if (item)
            m_state.setZ(item->text(0).toInt());
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &LevelList::pick);
    followPalette(this, [this] { refresh(); });
}

void LevelList::pick()
{
    const QList<int> heights =
        mapped(selectedItems(), [](const QTreeWidgetItem *item) { return item->text(0).toInt(); });
    m_state.pickLevels(heights.isEmpty() ? QList{m_state.z()} : heights);
}

void LevelList::refresh()
{
    const bool isOtherMap = std::exchange(m_document, m_state.document()) != m_state.document();
    const QSignalBlocker quiet(this);
    QMap<int, const Header *> headers;
    for (const MapPart &part : m_state.map().parts() | std::views::reverse)
        headers.insert(part.header.z, &part.header);
    while (topLevelItemCount() > headers.size())
        delete takeTopLevelItem(topLevelItemCount() - 1);
    int row = 0;
    for (const Header *level : headers | std::views::reverse) {
        QTreeWidgetItem *item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const bool isNamed = level->name && !level->name->isEmpty();
        item->setText(0, QString::number(level->z));
        item->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        item->setText(1, isNamed ? printable(*level->name) : tr("Unnamed"));
        item->setToolTip(1, plainToolTip(item->text(1)));
        item->setData(1, Qt::ForegroundRole, isNamed ? QVariant() : palette().placeholderText());
        if (level->z == m_state.z() && (item != currentItem() || isOtherMap))
            setCurrentItem(item, 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        ++row;
    }
    pick();
}

} // namespace wj
