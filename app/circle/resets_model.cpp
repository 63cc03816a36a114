#include "app/circle/resets_model.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/circle/world/boot.h"

namespace wj::circle {

void ResetsModel::showFile(DocumentId file)
{
    const int count = file < 0 ? 0 : fileOf(m_workspace.world(), file).size() - 1;
    if (file == m_file && count == m_count) {
        if (count > 0)
            emit dataChanged(index(0, 0), index(count - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_file = file;
    m_count = count;
    endResetModel();
}

RecordAddress ResetsModel::resetAt(const QModelIndex &index) const
{
    const World &world = m_workspace.world();
    const bool exists =
        index.isValid() && m_file < world.size() && index.row() + 1 < world[m_file].records().size();
    return exists ? RecordAddress{m_file, index.row() + 1} : RecordAddress();
}

std::optional<FormField> ResetsModel::fieldAt(const QModelIndex &index) const
{
    static const std::array<Columns, ColumnCount> shown{
        {{},
         {&reset::mob, &reset::object, &reset::direction, &reset::script, &reset::variable},
         {&reset::slot, &reset::container, &reset::room},
         {&reset::limit, &reset::state, &reset::attach, &reset::value},
         {&reset::chained}}};
    const QList<FormField> fields =
        resetAt(index).isValid() ? formOf(m_workspace.world(), resetAt(index)) : QList<FormField>();
    for (const Column *column : shown[std::max(index.column(), 0)]) {
        if (const auto found = std::ranges::find(fields, column, &FormField::column); found != fields.end())
            return *found;
    }
    return std::nullopt;
}

QString ResetsModel::textAt(const QModelIndex &index) const
{
    const World &world = m_workspace.world();
    const Record line = recordAt(world, resetAt(index));
    if (index.column() == Command) {
        const QHash<char, QString> verbs{
            {'M', Tr::tr("Load")},   {'O', Tr::tr("Load")},   {'G', Tr::tr("Give")},
            {'E', Tr::tr("Equip")},  {'P', Tr::tr("Put")},    {'D', Tr::tr("Door")},
            {'R', Tr::tr("Remove")}, {'T', Tr::tr("Attach")}, {'V', Tr::tr("Set")}};
        return (line.number(reset::chained) != 0 ? u"  ↳ "_s : QString())
               + verbs.value(line.letter(), QChar::fromLatin1(line.letter()));
    }
    const auto field = fieldAt(index);
    if (!field)
        return index.column() == What ? line.text(column::unknown) : QString();
    const Column &column = *field->column;
    if (column.type == Column::Vnum)
        return nameAndVnum(world, column.target, line.vnum(column));
    if (column.type != Column::Choice)
        return line.text(column);
    return line.find(column) ? vocabularyOf(world).nameOf(column.list, line.number(column))
                             : Tr::tr("carried");
}

QVariant ResetsModel::data(const QModelIndex &index, int role) const
{
    const World &world = m_workspace.world();
    const RecordAddress address = resetAt(index);
    if (!address.isValid())
        return {};
    const Step &step = bootOf(world)[address];
    const bool runs = step.outcome == Step::Ran || step.outcome == Step::Unknown;
    const QString warning = runs ? QString() : Tr::tr("does not load at first");
    switch (role) {
    case Qt::DisplayRole:
        return printable(textAt(index));
    case Qt::DecorationRole:
        return index.column() == Detail && !runs ? QVariant(icon(Severity::Warning))
               : index.column() == What && step.thing.isValid()
                   ? QVariant(icon(outlineOf(world, step.thing).kind))
                   : QVariant();
    case Qt::AccessibleDescriptionRole:
        return resetInWords(world, address) + u' ' + warning;
    case Qt::ToolTipRole:
        return plainToolTip(
            (toText(recordAt(world, address).heading().in(world[m_file].bytes())) + u'\n' + warning)
                .trimmed());
    default:
        return {};
    }
}

QVariant ResetsModel::headerData(int section, Qt::Orientation side, int role) const
{
    const QStringList titles{Tr::tr("Command"), Tr::tr("What"), Tr::tr("Where"), Tr::tr("Limit"),
                             Tr::tr("Chained")};
    return side == Qt::Horizontal && role == Qt::DisplayRole ? titles[section] : QVariant();
}

Qt::ItemFlags ResetsModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, fieldAt(index).has_value());
}

} // namespace wj::circle
