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
        if (field.type != Field::Key)
            names.append(field.name);
    }
    return names;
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

QString wordFor(const QStringList &choices, int place, bool isFlag)
{
    QString name = choices.value(place);
    const bool startsWithPlace = name.startsWith(QString::number(place) + u" ("_s);
    const auto isWordUnit = [](QChar unit) {
        return unit.isLetterOrNumber() || QStringView(u"-_ '’").contains(unit);
    };
    const bool readsBack = !name.isEmpty() && name.front().isLetter() && std::ranges::all_of(name, isWordUnit)
                           && choices.indexOf(name, 0, Qt::CaseInsensitive) == place;
    if (!readsBack && !startsWithPlace)
        return QString::number(place);
    return isFlag ? name.replace(u' ', startsWithPlace ? QString() : u"-"_s) : name;
}

std::optional<Field> cellField(const World &world, RecordAddress record, const QString &name)
{
    std::optional<Field> field = world.gameOf(record.document).field(world, record, name);
    if (!field || field->type == Field::Key || field->type == Field::Group)
        return std::nullopt;
    if (std::exchange(field->countsChoices, false)) {
        const QStringList counted = std::exchange(field->choices, {});
        for (int place = 0; place < counted.size(); ++place) {
            if (!counted[place].isEmpty())
                field->choices.append(wordFor(counted, place, field->type == Field::Flags));
        }
    }
    return field;
}

QString shownText(const World &world, RecordAddress record, const QString &field)
{
    const CellRules &rules = rulesOf(world, record.document);
    const QString inherited = rules.inherited(world, record, field);
    return inherited.isEmpty() ? rules.text(world, record, field) : inherited;
}

} // namespace wj::table
