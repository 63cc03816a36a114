#include "app/review/change_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QDir>

namespace wj {

using review::Difference;

void ChangeList::set(const QString &root, const QList<review::FileReview> &files)
{
    beginResetModel();
    m_root = root;
    m_files = files;
    m_starts = {0};
    for (const review::FileReview &file : files)
        m_starts.append(m_starts.last() + int(file.differences.size()));
    endResetModel();
}

qsizetype ChangeList::fileIndexAt(int row) const
{
    return std::ranges::upper_bound(m_starts, row) - m_starts.begin() - 1;
}

const Difference &ChangeList::differenceAt(int row) const
{
    return fileAt(row).differences[row - m_starts[fileIndexAt(row)]];
}

int ChangeList::rowLike(const QString &path, const Difference &difference) const
{
    const auto file = std::ranges::find(m_files, path, &review::FileReview::path);
    if (file == m_files.end())
        return -1;
    const auto isLike = [&](const Difference &other) {
        return other.key == difference.key && other.z == difference.z && other.label == difference.label
               && other.before == difference.before && other.kind == difference.kind;
    };
    // Several that are alike cannot be told apart.
    if (std::ranges::count_if(file->differences, isLike) != 1)
        return -1;
    return m_starts[file - m_files.begin()]
           + int(std::ranges::find_if(file->differences, isLike) - file->differences.begin());
}

QVariant ChangeList::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole
               ? QStringList{tr("File"), tr("Record"), tr("Field"), tr("Change")}.value(section)
               : QVariant();
}

QString ChangeList::textAt(int row, int column) const
{
    const Difference &difference = differenceAt(row);
    if (column == FileColumn)
        return QDir(m_root).relativeFilePath(fileAt(row).path);
    if (column != ChangeColumn)
        return column == RecordColumn ? difference.title : difference.label;
    QString summary = review::summaryOf(difference);
    if (difference.kind == Difference::Changed && !summary.isEmpty())
        return summary;
    const QStringList kinds = difference.subject == Difference::File
                                  ? QStringList{tr("File added"), tr("File removed"), tr("File changed")}
                                  : QStringList{tr("Added"), tr("Removed"), tr("Changed"), tr("Moved")};
    return summary.isEmpty() ? kinds[difference.kind] : u"%1: %2"_s.arg(kinds[difference.kind], summary);
}

QVariant ChangeList::data(const QModelIndex &index, int role) const
{
    constexpr std::array icons{"list-add", "list-remove", "document-edit", "transform-move"};
    if (role == Qt::DecorationRole && index.column() == FileColumn)
        return icon(icons[differenceAt(index.row()).kind]);
    if (role == Qt::ToolTipRole)
        return plainToolTip(printable(textAt(index.row(), index.column())));
    return role == Qt::DisplayRole ? printable(textAt(index.row(), index.column())) : QVariant();
}

} // namespace wj
