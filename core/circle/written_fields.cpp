#include "core/circle/written_fields.h"

#include "core/circle/edits/values.h"
#include "core/circle/form.h"
#include "core/circle/world/catalog.h"
#include "core/text/lists.h"

namespace wj::circle {

namespace {

QList<WrittenField> writtenValues(const World &world, const Record &record, const Block &block)
{
    QList<WrittenField> fields;
    for (const Cell &cell : record.cellsIn(block)) {
        const Column &column = *cell.column;
        const QString name = QString::fromLatin1(column.key);
        // An object's values change their names with its type, and keep their places.
        fields.append(
            {.name = name,
             .label = column.label ? labelIn(world, record, {name, FieldPath::Value, &column, &cell, &block})
                                   : name,
             .text = readableValue(world, record, cell),
             .range = cell.range(),
             .slot = column.array ? QString::fromLatin1(column.array) + QString::number(fields.size()) : name,
             .isWholeLines = false});
    }
    return fields;
}

WrittenField writtenGroup(const FieldPath &group, const QList<WrittenField> &values)
{
    WrittenField field{
        .name = group.name, .label = labelOf(group), .range = group.block->range(), .parts = values};
    // The numbers in a list's names shift when an earlier entry goes.
    field.slot = group.part == Part::Exit ? group.name : field.label + values.value(0).text;
    QStringList lines;
    for (WrittenField &part : field.parts) {
        if (!part.text.isEmpty())
            lines.append(u"%1: %2"_s.arg(part.label, part.text));
        part.name = field.name + u'.' + part.name;
        part.label = u"%1: %2"_s.arg(field.label, part.label);
    }
    field.text = lines.join(u'\n');
    return field;
}

} // namespace

QString readableValue(const World &world, const Record &record, const Cell &cell)
{
    const Column &column = *cell.column;
    const Values value(record.bytes(), {&cell, 1});
    if (column.type == Column::Choice)
        return vocabularyOf(world).nameOf(column.list, cell.value);
    if (column.type != Column::Flags)
        return textOf(record, {{}, FieldPath::Value, &column, &cell});
    return commaList(namesOfSetFlags(world, value, column));
}

QList<WrittenField> writtenFieldsOf(const World &world, const Record &record)
{
    QHash<const Block *, FieldPath> groups;
    for (const FieldPath &path : pathsOf(record)) {
        if (path.shape == FieldPath::Group)
            groups.insert(path.block, path);
    }
    QList<WrittenField> fields;
    for (const Block &block : record.blocks()) {
        const QList<WrittenField> values = writtenValues(world, record, block);
        if (block.part == Part::Main) {
            fields += values;
        } else if (groups.contains(&block)) {
            fields.append(writtenGroup(groups.value(&block), values));
        } else if (block.part != Part::End && !values.isEmpty()) {
            const WrittenField &value = values.first();
            fields.append({value.name, value.label, value.text, block.range(),
                           block.part == Part::Spec ? value.name : value.name + value.text});
        }
    }
    return fields;
}

} // namespace wj::circle
