#pragma once

#include "core/map/rows/book.h"

namespace wj::rows {

/// How one map's rows differ from those that were imported.
struct Changes
{
    QList<Row> added;
    QList<Row> removed;
    QList<std::pair<Row, Row>> changed; ///< before and after

    static Changes between(const Book &imported, const Book &now, const QString &file);
    qsizetype count() const { return added.size() + removed.size() + changed.size(); }
};

/// One transaction that makes those changes, in SQL that both SQL Server and SQLite read. Refused if it
/// would write a row that the game cannot use.
Result<QString> sqlOf(const Book &imported, const Book &now, const QString &file);

} // namespace wj::rows
