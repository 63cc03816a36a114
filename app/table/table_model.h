#pragma once

#include "app/workspace/workspace.h"
#include "core/table/rows.h"

#include <QAbstractTableModel>

namespace wj {

/// Records of one kind, with a column for each chosen field. A row keeps its place while it is edited.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    struct Listing
    {
        DocumentId zone = -1; ///< with none, nothing is listed
        bool isWholeWorld = false;
        RecordKind kind = RecordKind::Location;
        QStringList fields;
    };

    TableModel(Workspace &workspace, QObject *parent);

    void list(const Listing &listing);
    const Listing &listing() const { return m_listing; }
    void setFilter(const QString &query);
    const QString &filter() const { return m_query; }
    void sort(int column, Qt::SortOrder order) override;
    /// -1 for file order.
    int sortColumn() const { return columnOf(m_sortField); }

    /// Those that pass the filter, in order.
    const QList<RecordId> &shown() const { return m_shown; }
    const QList<RecordId> &all() const { return m_all; }
    RecordAddress recordAt(int row) const { return m_workspace.world().locate(m_shown.value(row)); }
    QString fieldAt(int column) const { return m_columns.value(column); }
    int columnOf(const QString &field) const { return int(m_columns.indexOf(field, 0, Qt::CaseInsensitive)); }
    /// The columns before it say which record a row is.
    int firstField() const { return int(m_columns.size() - m_listing.fields.size()); }
    const Field &heading(int column) const { return m_headings[column]; }
    /// Nothing for a cell that cannot be edited.
    std::optional<Field> cellAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    table::Rows rowsInFiles() const;
    void follow(const Change &change);
    void sortRows();
    void filterRows();
    QString textAt(RecordAddress record, int column) const;

    Workspace &m_workspace;
    Listing m_listing;
    QStringList m_columns;
    QList<Field> m_headings;
    QString m_query;
    QString m_sortField;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    QList<RecordId> m_all; ///< in file order
    QList<RecordId> m_sorted;
    QList<RecordId> m_shown;
};

} // namespace wj
