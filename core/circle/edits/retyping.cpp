#include "core/circle/edits/retyping.h"

#include "core/circle/edits/values.h"
#include "core/circle/files/field_path.h"

namespace wj::circle {

namespace {

void followObjectType(const Record &object, DocumentId file, int type, Patches &patches)
{
    const QList<FieldPath> old = arrayOf(object, "values"_L1);
    for (qsizetype index = 0;
         const Column *column : valueColumns(object.numbering().meaningOf(List::ObjectType, type))) {
        const FieldPath path = old.value(index++);
        if (!path.cell || path.column == column)
            continue;
        const QByteArray nothing = column->list == List::Spell || column->type == Column::Vnum ? "-1" : "0";
        // A wand has its spell in another place than a potion has.
        const bool hasMoved = column == &object::spell && object.find(*column);
        patches.replace(file, path.cell->range(), hasMoved ? object.written(*column).toByteArray() : nothing);
    }
}

void followAttachment(const World &world, RecordAddress address, const Column &events, Patches &patches)
{
    const Record trigger = recordAt(world, address);
    const auto old = pathNamed(trigger, u"flags"_s);
    if (!old || !old->cell || old->column == &events)
        return;
    const Vocabulary &vocabulary = vocabularyOf(world);
    QStringList names;
    for (const int bit : trigger.flags(*old->column)) {
        const QString name = vocabulary.terms(old->column->list).value(bit).name;
        if (vocabulary.numberNamed(events, {}, name))
            names.append(name);
    }
    if (const auto bytes = encodeValue(world, address.document, events, old->cell, names.join(u' ')))
        patches.replace(address.document, old->cell->range(), *bytes);
}

} // namespace

void followType(const World &world, RecordAddress address, const Column &column, int wanted, Patches &patches)
{
    const Record record = recordAt(world, address);
    if (&column == &object::type) {
        followObjectType(record, address.document, wanted, patches);
    } else if (&column == &script::attach && column.limits.contains(wanted)) {
        followAttachment(world, address, script::events[wanted], patches);
    } else if (&column == &quest::type && !record.find(targetColumn(wanted))) {
        if (const Cell *target = record.find(targetColumn(record.number(column))))
            patches.replace(address.document, target->range(), "-1");
    }
}

} // namespace wj::circle
