#include "app/widgets/data_table.h"

#include "app/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QSortFilterProxyModel>

namespace wj {

class DataTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QList<Column> &newColumns, QList<Row> newRows)
    {
        beginResetModel();
        columns = newColumns;
        rows = std::move(newRows);
        ticks.clear();
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(rows.size()); }
    int columnCount(const QModelIndex & /*parent*/) const override { return int(columns.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Cell &cell = rows[index.row()][index.column()];
        if (role == Qt::TextAlignmentRole)
            return int(columns[index.column()].alignment | Qt::AlignVCenter);
        if (role == Qt::SizeHintRole)
            return QSize(0, rowHeight);
        if (role == Qt::ToolTipRole && !cell.order)
            return plainToolTip(cell.text);
        if (role == Qt::CheckStateRole && hasTickBox(index))
            return ticks[index.row()] ? Qt::Checked : Qt::Unchecked;
        return role == Qt::DisplayRole ? cell.text : QVariant();
    }

    bool hasTickBox(const QModelIndex &index) const { return index.column() == 0 && !ticks.isEmpty(); }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, hasTickBox(index));
    }

    bool setData(const QModelIndex &index, const QVariant &value, int role) override
    {
        if (role != Qt::CheckStateRole || !hasTickBox(index))
            return false;
        ticks[index.row()] = value.toInt() == Qt::Checked;
        emit dataChanged(index, index, {role});
        return true;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section >= columns.size())
            return {};
        if (role == Qt::TextAlignmentRole)
            return int(columns[section].alignment | Qt::AlignVCenter);
        if (role == Qt::ToolTipRole)
            return plainToolTip(columns[section].title);
        return role == Qt::DisplayRole ? columns[section].title : QVariant();
    }

    QList<Column> columns;
    QList<Row> rows;
    QList<bool> ticks;
    int rowHeight = 0;
};

class DataTable::Sieve : public QSortFilterProxyModel
{
public:
    explicit Sieve(Model *model) : QSortFilterProxyModel(model), m_model(*model) { setSourceModel(model); }

    void set(const QString &text, std::function<bool(int)> accepts)
    {
        m_text = text.trimmed();
        m_accepts = std::move(accepts);
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override
    {
        return (!m_accepts || m_accepts(row))
               && std::ranges::any_of(m_model.rows[row], [this](const Cell &cell) {
                      return cell.text.contains(m_text, Qt::CaseInsensitive);
                  });
    }

    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        const Cell &a = m_model.rows[left.row()][left.column()];
        const Cell &b = m_model.rows[right.row()][right.column()];
        if (a.order && b.order)
            return *a.order < *b.order;
        // A number that is missing goes last, whichever way the others run.
        if (a.order || b.order)
            return a.order.has_value() == (sortOrder() == Qt::AscendingOrder);
        return a.text.compare(b.text, Qt::CaseInsensitive) < 0;
    }

private:
    const Model &m_model;
    QString m_text;
    std::function<bool(int)> m_accepts;
};

DataTable::DataTable(const QString &name) : m_model(new Model(this)), m_sieve(new Sieve(m_model))
{
    makeFlat(this, name);
    setAccessibleDescription(tr("The keys 1 to 9 sort by that column."));
    QTreeView::setModel(m_sieve);
    m_model->rowHeight = fontMetrics().height() + 4;
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setTextElideMode(Qt::ElideMiddle);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { emit rowEntered(currentRow()); });
    connect(this, &QTreeView::activated, this, [this] { emit rowActivated(currentRow()); });
    connect(m_model, &Model::dataChanged, this, [this](const auto &, const auto &, const QList<int> &roles) {
        if (roles.contains(Qt::CheckStateRole))
            emit ticksChanged();
    });
}

void DataTable::setContents(const QList<Column> &columns, QList<Row> rows)
{
    if (columns == m_model->columns && rows.size() == m_model->rows.size())
        return replaceRows(0, rows);
    const bool keepsWidths = columns == m_model->columns;
    m_model->reset(columns, std::move(rows));
    constexpr int roomForArrow = 28;
    for (int index = 0; index < columns.size() && !keepsWidths; ++index) {
        const Column &column = columns[index];
        header()->setSectionResizeMode(index,
                                       column.letters == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (column.letters > 0)
            setColumnWidth(index, std::max(column.letters * fontMetrics().horizontalAdvance(u'0'),
                                           fontMetrics().horizontalAdvance(column.title) + roomForArrow));
    }
}

void DataTable::replaceRows(int first, const QList<Row> &rows)
{
    if (rows.isEmpty())
        return;
    std::ranges::copy(rows, m_model->rows.begin() + first);
    emit m_model->dataChanged(m_model->index(first, 0),
                              m_model->index(first + int(rows.size()) - 1, int(m_model->columns.size()) - 1));
}

void DataTable::setFilter(const QString &text, std::function<bool(int)> accepts)
{
    m_sieve->set(text, std::move(accepts));
}

void DataTable::tickAll(bool isTicked)
{
    m_model->ticks.fill(isTicked, m_model->rows.size());
    emit m_model->dataChanged(m_model->index(0, 0), m_model->index(int(m_model->rows.size()) - 1, 0),
                              {Qt::CheckStateRole});
}

bool DataTable::isTicked(int row) const
{
    return m_model->ticks.value(row);
}

int DataTable::currentRow() const
{
    return m_sieve->mapToSource(currentIndex()).row();
}

void DataTable::setCurrentRow(int row)
{
    if (row != currentRow())
        setCurrentIndex(m_sieve->mapFromSource(m_model->index(row, 0)));
}

void DataTable::keyPressEvent(QKeyEvent *event)
{
    // Qt's header cannot be reached from the keyboard.
    const int column = event->key() - Qt::Key_1;
    if (event->matches(QKeySequence::Copy)) {
        emit copyRequested();
    } else if (event->key() == Qt::Key_Space && m_model->hasTickBox(m_model->index(currentRow(), 0))) {
        m_model->setData(m_model->index(currentRow(), 0),
                         isTicked(currentRow()) ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    } else if (column >= 0 && column < std::min<qsizetype>(9, m_model->columns.size())) {
        const bool turns = m_sieve->sortColumn() == column && m_sieve->sortOrder() == Qt::AscendingOrder;
        sortByColumn(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

} // namespace wj
