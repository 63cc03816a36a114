#pragma once

#include "core/table/rows.h"

namespace wj::table {

/// Says which record a row of a sheet means.
class RowFinder
{
public:
    RowFinder(const World &world, const QList<DocumentId> &files);

    const Rows &rows() const { return m_rows; }
    /// `path` may be empty where the name alone is clear.
    Result<RecordAddress> find(const QString &path, const QString &name);
    const Result<DocumentId> &fileAt(const QString &path);

private:
    Result<DocumentId> seekFile(QString path) const;

    const World &m_world;
    Rows m_rows;
    QMap<QString, DocumentId> m_paths;
    QMultiHash<QString, RecordAddress> m_byName;
    QHash<std::pair<DocumentId, QString>, int> m_inFile;
    QHash<QString, Result<DocumentId>> m_sought;
};

} // namespace wj::table
