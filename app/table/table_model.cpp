#include "app/table/table_model.h"

#include "app/widgets/controls.h"

#include <QGuiApplication>
#include <QPalette>

namespace wj {

namespace {

QString withItsSource(const QString &shown, const QString &written)
{
    if (shown == written)
        return shown;
    return shown + u'\n'
           + (written.isEmpty() ? Tr::tr("Inherited") : Tr::tr("Inherited from %1").arg(written));
}

} // namespace

TableModel::TableModel(Workspace &workspace, QObject *parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &TableModel::follow);
}

table::Rows TableModel::rowsInFiles() const
{
    const World &world = m_workspace.world();
    if (m_listing.zone < 0)
        return {};
    return table::rowsOf(world, table::filesOf(world, m_listing.isWholeWorld ? -1 : m_listing.zone),
                         m_listing.kind);
}

void TableModel::list(const Listing &listing)
{
    const World &world = m_workspace.world();
    beginResetModel();
    m_listing = listing;
    const table::Rows rows = rowsInFiles();
    m_all = table::idsOf(world, rows);
    m_columns = {table::refColumn.toString()};
    m_headings = {{world.game().wording().key}};
    if (listing.isWholeWorld) {
        m_columns.prepend(table::fileColumn.toString());
        m_headings.prepend({tr("File")});
    }
    for (const QString &field : listing.fields) {
        m_columns.append(field);
        m_headings.append(table::columnFor(world, rows, field).value_or(Field{field}));
    }
    sortRows();
    endResetModel();
}

void TableModel::follow(const Change &change)
{
    if (m_listing.zone < 0)
        return;
    // A world's settings can rename its fields.
    const World &world = m_workspace.world();
    if (std::ranges::any_of(change.edit, [&](const Patch &patch) {
            return world[patch.document].role() == Document::Settings;
        })) {
        const table::Rows rows = rowsInFiles();
        for (int column = firstField(); column < columnCount(); ++column)
            m_headings[column] = table::columnFor(world, rows, fieldAt(column)).value_or(m_headings[column]);
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    if (change.effect == Effect::Structure) {
        if (const QList<RecordId> all = table::idsOf(m_workspace.world(), rowsInFiles()); all != m_all) {
            beginResetModel();
            m_all = all;
            sortRows();
            return endResetModel();
        }
    }
    if (!m_shown.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void TableModel::setFilter(const QString &query)
{
    beginResetModel();
    m_query = query;
    filterRows();
    endResetModel();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortField = fieldAt(column);
    m_order = order;
    sortRows();
    endResetModel();
}

void TableModel::sortRows()
{
    const World &world = m_workspace.world();
    m_sorted =
        sortColumn() < 0
            ? m_all
            : table::idsOf(world, table::sorted(world, table::rowsOf(world, m_all), m_sortField, m_order));
    filterRows();
}

void TableModel::filterRows()
{
    const World &world = m_workspace.world();
    const QStringList labels = mapped(m_headings, &Field::title);
    m_shown = m_query.isEmpty() ? m_sorted
                                : table::idsOf(world, table::filtered(world, table::rowsOf(world, m_sorted),
                                                                      m_columns, m_query, labels));
}

std::optional<Field> TableModel::cellAt(const QModelIndex &index) const
{
    const RecordAddress record = recordAt(index.row());
    if (!record.isValid() || index.column() < firstField())
        return std::nullopt;
    const World &world = m_workspace.world();
    return table::cellField(world, record, fieldAt(index.column()));
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QString TableModel::textAt(RecordAddress record, int column) const
{
    const World &world = m_workspace.world();
    if (column >= firstField())
        return table::rulesOf(world, record.document).text(world, record, fieldAt(column));
    return fieldAt(column) == table::fileColumn ? world[record.document].fileName()
                                                : world[record.document].records().key(record.record);
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype mostInCell = 300;
    constexpr qsizetype mostInToolTip = 2000;
    const RecordAddress record = recordAt(index.row());
    if (!record.isValid())
        return {};
    const int column = index.column();
    const bool isField = column >= firstField();
    const auto shown = [&] {
        return isField ? table::shownText(m_workspace.world(), record, fieldAt(column))
                       : textAt(record, column);
    };
    const QPalette palette = QGuiApplication::palette();
    switch (role) {
    case Qt::EditRole:
        return textAt(record, column);
    case Qt::DisplayRole:
        return printable(shown().left(mostInCell).simplified());
    case Qt::ToolTipRole:
        return plainToolTip(printable(withItsSource(shown(), textAt(record, column)).left(mostInToolTip)));
    case Qt::ForegroundRole: // for what is only inherited
        return textAt(record, column) != shown() ? palette.placeholderText() : QVariant();
    case Qt::BackgroundRole:
        return cellAt(index) ? QVariant() : palette.window();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter
                   | (heading(column).type == Field::Number ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_headings.size())
        return {};
    if (role == Qt::ToolTipRole)
        return plainToolTip(printable(fieldAt(section) + u'\n' + heading(section).help).trimmed());
    return role == Qt::DisplayRole ? printable(heading(section).title()) : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex &index) const
{
    // The header asks this of every selected cell, so it must not read the record.
    return QAbstractTableModel::flags(index)
           | (index.column() >= firstField() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace wj
