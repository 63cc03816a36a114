#pragma once

#include "app/workspace/workspace.h"
#include "core/circle/form.h"

#include <QAbstractTableModel>

namespace wj::circle {

/// A row for each reset of one zone. Only the rows in sight are ever read.
class ResetsModel : public QAbstractTableModel
{
public:
    enum { Command, What, Where, Detail, Chained, ColumnCount };

    ResetsModel(const Workspace &workspace, QObject *parent)
        : QAbstractTableModel(parent), m_workspace(workspace)
    {
    }
    /// Call after each change too. -1 empties it.
    void showFile(DocumentId file);
    DocumentId file() const { return m_file; }
    /// The one that a cell shows, if it shows one.
    std::optional<FormField> fieldAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation side, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    /// Not valid for a row that an edit has just taken away.
    RecordAddress resetAt(const QModelIndex &index) const;
    QString textAt(const QModelIndex &index) const;

    const Workspace &m_workspace;
    DocumentId m_file = -1;
    int m_count = 0;
};

} // namespace wj::circle
