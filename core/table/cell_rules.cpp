#include "core/table/cell_rules.h"

#include "core/world/rooms.h"

namespace wj::table {

QList<int> CellRules::records(const World &world, DocumentId file, RecordKind kind) const
{
    return recordsOf(world, file, kind);
}

QStringList CellRules::usualFields(const World &world, RecordKind /*kind*/) const
{
    return {world.game().traits().nameField, world.game().traits().proseField};
}

QStringList CellRules::offeredFields(RecordKind /*kind*/) const
{
    return {};
}

QStringList CellRules::fields(const World &world, RecordAddress record) const
{
    QStringList names;
    for (const Field &field : world.gameOf(record.document).fields(world, record)) {
        if (field.shape != Field::Key)
            names.append(field.name);
    }
    return names;
}

std::optional<Column> CellRules::column(const World &world, RecordAddress record, const QString &field) const
{
    if (!fields(world, record).contains(field, Qt::CaseInsensitive))
        return std::nullopt;
    const bool isProse =
        field.compare(world.gameOf(record.document).traits().proseField, Qt::CaseInsensitive) == 0;
    return Column{field, isProse ? Column::Prose : Column::Line};
}

QString CellRules::text(const World &world, RecordAddress record, const QString &field) const
{
    return world[record.document].records().text(record.record, field);
}

QString CellRules::inherited(const World & /*world*/, RecordAddress /*record*/,
                             const QString & /*field*/) const
{
    return {};
}

std::optional<QByteArrayView> CellRules::verbatim(const World & /*world*/, RecordAddress /*record*/,
                                                  const QString & /*field*/) const
{
    return std::nullopt;
}

Result<Edit> CellRules::set(const World &world, const QList<NewText> &cells) const
{
    return cells.isEmpty() ? Edit() : world.gameOf(cells.first().record.document).setExactly(world, cells);
}

const CellRules &rulesOf(const World &world, DocumentId file)
{
    static const CellRules plain;
    const CellRules *own = world.gameOf(file).cellRules();
    return own ? *own : plain;
}

QString shownText(const World &world, RecordAddress record, const QString &field)
{
    const CellRules &rules = rulesOf(world, record.document);
    const QString inherited = rules.inherited(world, record, field);
    return inherited.isEmpty() ? rules.text(world, record, field) : inherited;
}

} // namespace wj::table
