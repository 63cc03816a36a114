#pragma once

#include "core/changes/review/review.h"

#include <QAbstractTableModel>

namespace wj {

/// One row for each difference.
class ChangeList : public QAbstractTableModel
{
    Q_OBJECT
public:
    enum Column { FileColumn, RecordColumn, FieldColumn, ChangeColumn, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    void set(const QString &root, const QList<review::FileReview> &files);
    const QList<review::FileReview> &files() const { return m_files; }
    const review::FileReview &fileAt(int row) const { return m_files[fileIndexAt(row)]; }
    const review::Difference &differenceAt(int row) const;
    /// The row that is about the same thing as one from before, or -1.
    int rowLike(const QString &path, const review::Difference &difference) const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_starts.last();
    }
    int columnCount(const QModelIndex & /*parent*/) const override { return ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    qsizetype fileIndexAt(int row) const;
    QString textAt(int row, int column) const;

    QString m_root;
    QList<review::FileReview> m_files;
    QList<int> m_starts{0}; ///< each file's first row, and then the number of rows
};

} // namespace wj
