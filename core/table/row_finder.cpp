#include "core/table/row_finder.h"

#include <QRegularExpression>

namespace wj::table {

namespace {

/// A spreadsheet saves `007` as `7`, and may save `3001` as `3001.0`.
QString looseName(const QString &name)
{
    static const QRegularExpression number(uR"(^0*(\d+)(?:[.,]0{1,2})?$)"_s);
    const auto match = number.match(name);
    return match.hasMatch() ? match.captured(1) : name.toCaseFolded();
}

} // namespace

RowFinder::RowFinder(const World &world, const QList<DocumentId> &files) : m_world(world)
{
    for (const DocumentId file : files) {
        m_paths.insert(world.relativePath(file), file);
        const QStringList names = rowNames(world, file);
        for (const RecordKind kind : rowKinds) {
            for (const RecordAddress row : rowsOf(world, {file}, kind)) {
                m_rows.append(row);
                m_byName.insert(looseName(names[row.record]), row);
                m_inFile.insert({file, names[row.record].toCaseFolded()}, row.record);
            }
        }
    }
}

Result<DocumentId> RowFinder::seekFile(QString path) const
{
    if (m_paths.contains(path))
        return m_paths[path];
    // The sheet may come from another system, or from a world that was opened a folder higher or lower.
    const QString wanted = u'/' + path.replace(u'\\', u'/');
    QList<DocumentId> found;
    for (const auto &[known, file] : m_paths.asKeyValueRange()) {
        if (m_world[file].path().endsWith(wanted, Qt::CaseInsensitive)
            || wanted.endsWith(u'/' + known, Qt::CaseInsensitive))
            found.append(file);
    }
    if (found.size() == 1)
        return found.first();
    return refuse(found.isEmpty()
                      ? Tr::tr("There is no zone file “%1” here. Correct it, or delete the row.").arg(path)
                      : Tr::tr("Several files are called “%1”. Give its folder too.").arg(path));
}

const Result<DocumentId> &RowFinder::fileAt(const QString &path)
{
    const auto known = m_sought.constFind(path);
    return known != m_sought.cend() ? *known : *m_sought.insert(path, seekFile(path));
}

Result<RecordAddress> RowFinder::find(const QString &path, const QString &name)
{
    if (name.isEmpty())
        return refuse(Tr::tr("This row has no ref. A sheet changes records, and cannot add them."));
    const Result<DocumentId> file = path.isEmpty() ? -1 : fileAt(path);
    if (!file)
        return refuse(file.error());
    if (const int record = m_inFile.value({*file, name.toCaseFolded()}, -1); record >= 0)
        return RecordAddress{*file, record};
    Rows found = m_byName.values(looseName(name));
    found.removeIf([&](RecordAddress row) { return *file >= 0 && row.document != *file; });
    if (found.size() == 1)
        return found.first();
    if (!found.isEmpty())
        return refuse(Tr::tr("“%1” could mean several records. Give its file and ref as they were exported.")
                          .arg(name));
    return refuse(Tr::tr("There is no room, mobile or item “%1”. Correct its ref, or delete the row.")
                      .arg((path + u' ' + name).trimmed()));
}

} // namespace wj::table
