#include "app/grid/wrapping_tree.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace wj {
namespace {

/// A tree asks for sizes without saying how wide the column is, so by itself it never wraps.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    explicit WrappingDelegate(QTreeView *tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem fitted = option;
        fitted.rect = QRect(0, 0, m_tree->columnWidth(0), 1);
        return QStyledItemDelegate::sizeHint(fitted, index);
    }

private:
    QTreeView *m_tree;
};

} // namespace

void wrapTexts(QTreeView *tree)
{
    auto *delegate = new WrappingDelegate(tree);
    tree->setWordWrap(true);
    tree->setItemDelegateForColumn(0, delegate);
    QObject::connect(
        tree->header(), &QHeaderView::sectionResized, tree,
        [tree](int column) {
            if (column == 0)
                tree->doItemsLayout();
        },
        Qt::QueuedConnection);
}

} // namespace wj
