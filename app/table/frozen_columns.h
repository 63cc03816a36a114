#pragma once

#include "app/table/table_model.h"

#include <QTableView>

namespace wj {

/// Lies over a table that is scrolled sideways, and keeps in sight the columns that name each row.
/// It tells the room that it takes as the left margin of the table's viewport.
class FrozenColumns : public QTableView
{
    Q_OBJECT
public:
    FrozenColumns(QTableView &grid, TableModel &model);
    void place();

private:
    QTableView &m_grid;
    const TableModel &m_model;
};

} // namespace wj
