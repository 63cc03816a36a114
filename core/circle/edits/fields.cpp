#include "core/circle/edits/fields.h"

#include "core/circle/edits/exits.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/setter.h"
#include "core/circle/edits/stocking.h"
#include "core/circle/edits/templates.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/field_path.h"
#include "core/circle/world/boot.h"
#include "core/edits/transfer.h"
#include "core/text/lists.h"

namespace wj::circle {

namespace {

bool isGearSlot(const Record &record, const QString &name)
{
    return (record.letter() == 'G' || record.letter() == 'E') && name == QLatin1StringView(reset::slot.key);
}

std::unexpected<QString> noSuchField(const Record &record, const QString &name)
{
    QStringList names;
    for (const FieldPath &path : valuePathsOf(record))
        names.append(path.name);
    return refuse(Tr::tr("This record has no field “%1”. It has: %2.").arg(name, commaList(names)));
}

Result<Edit> setArray(const World &world, const NewText &text, const FieldPath &array)
{
    const QStringList items = itemsOf(text.text);
    const qsizetype size =
        arrayOf(recordAt(world, text.record), QLatin1StringView(array.column->array)).size();
    if (items.size() != size || array.column->isString())
        return refuse(Tr::tr("%1 has several values. Set one of them, such as %2.")
                          .arg(array.name, array.name + u".1"_s));
    Draft draft(world);
    for (qsizetype index = 0; index < size; ++index) {
        const QString name = u"%1.%2"_s.arg(array.name).arg(index + 1);
        // The dump gives a container's lid as one number.
        const bool isMask =
            pathNamed(recordAt(draft.world(), text.record), name)->column->type == Column::Flags;
        QStringList bits;
        for (int bit = 0; bit < 32; ++bit) {
            if ((items[index].toLongLong() >> bit & 1) != 0)
                bits.append(QString::number(bit));
        }
        draft.apply(setOneField(draft.world(), {text.record, name, isMask ? bits.join(u' ') : items[index]}));
    }
    return draft.result();
}

Result<int> numberFor(const World &world, DocumentId file, const Column &column, const QString &text)
{
    return encodeValue(world, file, column, nullptr, text).transform([](const QByteArray &bytes) {
        return bytes.toInt();
    });
}

} // namespace

std::optional<ExitField> exitFieldNamed(const Record &record, const QString &name)
{
    const QStringList steps = name.trimmed().toLower().split(u'.');
    if (steps.size() < 2 || steps[0] != u"exits" || steps[1].isEmpty() || record.kind() != Kind::Room)
        return std::nullopt;
    if (const auto direction = directionFrom(steps[1]))
        return ExitField{record.numbering().numberOf(*direction), steps.value(2)};
    const int own = int(record.numbering().names(List::Direction).indexOf(steps[1]));
    return own < 0 ? std::nullopt : std::optional(ExitField{own, steps.value(2)});
}

Result<Edit> setOneField(const World &world, const NewText &text)
{
    const RecordAddress address = text.record;
    const Record record = recordAt(world, address);
    const auto exit = exitFieldNamed(record, text.field);
    const bool hasExit = exit && record.block(Part::Exit, exit->direction);
    if (hasExit && exit->key == QLatin1StringView(reset::state.key))
        return numberFor(world, address.document, reset::state, text.text).and_then([&](int state) {
            return setDoorState(world, {address, exit->direction}, state);
        });
    if (exit && !hasExit && exit->key == QLatin1StringView(way::to.key))
        return numberFor(world, address.document, way::to, text.text).and_then([&](int to) {
            return leadTo(world, {address, exit->direction}, to);
        });
    if (isGearSlot(record, text.field)) {
        const Result<int> slot =
            text.text.trimmed() == u"-1" ? -1 : numberFor(world, address.document, reset::slot, text.text);
        return slot.transform([&](int number) { return setGearSlot(world, address, number); });
    }
    const auto path = pathNamed(record, exit ? exitName(record.numbering(), exit->direction)
                                                   + (exit->key.isEmpty() ? QString() : u'.' + exit->key)
                                             : text.field);
    if (!path)
        return noSuchField(record, text.field);
    if (path->column == &column::own)
        return transfer::setKey(world, address, text.text, Uses::Stay);
    if (path->shape == FieldPath::Array)
        return setArray(world, text, *path);
    Patches patches(world);
    return setAtPath(world, address, *path, text.text, patches).and_then([&]() -> Result<Edit> {
        const bool isOfStock = path->column == &shop::product || path->column == &shop::keeper;
        return isOfStock ? withStock(world, address, patches.edit()) : patches.edit();
    });
}

Result<Edit> removeField(const World &world, RecordAddress address, const QString &field)
{
    const Record record = recordAt(world, address);
    const auto path = pathNamed(record, field);
    if (!path)
        return noSuchField(record, field);
    if (path->shape == FieldPath::Group && path->part == Part::Exit)
        return removeExit(world, {address, path->block->number});
    if (path->shape == FieldPath::Vnums)
        return setOneField(world, {address, field, {}});
    if (path->column && specOf(*path->column))
        return setOneField(world, {address, field, QString::number(path->column->usual)});
    Patches patches(world);
    if (path->shape == FieldPath::Group || (path->block && path->block->part == Part::Unknown))
        patches.remove(address.document, path->block->range());
    else
        return refuse(Tr::tr("Every such record has this field, so it cannot be removed."));
    return patches.edit();
}

QList<Addable> addableFields(const World &world, RecordAddress address)
{
    const Record record = recordAt(world, address);
    const auto next = [&](const QString &key, Part part) {
        return u"%1.%2"_s.arg(key).arg(std::ranges::distance(record.blocks(part)) + 1);
    };
    QList<Addable> fields;
    if (record.kind() == Kind::Room || record.kind() == Kind::Object)
        fields.append({next(u"extras"_s, Part::Extra), Tr::tr("Extra description")});
    if (record.kind() == Kind::Object)
        fields.append({next(u"applies"_s, Part::Apply), Tr::tr("Effect when worn")});
    if (record.block(Part::End, int(Part::Trade)))
        fields.append({next(u"buys"_s, Part::Trade), Tr::tr("Type that it buys")});
    const Vocabulary &numbering = record.numbering();
    const QStringList ways = numbering.names(List::Direction)
                                 .mid(0, catalogOf(world).habits().allowsDiagonals() ? -1 : firstDiagonal);
    for (int direction = 0; direction < ways.size() && record.kind() == Kind::Room; ++direction) {
        const QString label =
            numbering.directionAt(direction).transform(directionLabel).value_or(ways[direction]);
        if (!record.block(Part::Exit, direction) && !label.isEmpty())
            fields.append({exitName(numbering, direction), Tr::tr("Exit or view: %1").arg(label)});
    }
    for (const mob::Spec &spec : mob::specs) {
        if (record.find(mob::form) && !record.find(spec.column))
            fields.append({QString::fromLatin1(spec.column.key), Tr::tr(spec.column.label)});
    }
    return fields;
}

Result<Edit> addField(const World &world, RecordAddress address, const QString &field)
{
    const Record record = recordAt(world, address);
    if (!std::ranges::contains(addableFields(world, address), field, &Addable::name))
        return refuse(Tr::tr("This record can have no field “%1”. Choose one from the list.").arg(field));
    if (const auto exit = exitFieldNamed(record, field))
        return leadTo(world, {address, exit->direction}, -1);
    Patches patches(world);
    const DocumentId id = address.document;
    constexpr int hitroll = 18;
    const auto firstOf = [&](List list, int meaning) {
        return QByteArray::number(std::max(0, vocabularyOf(world).numberFor(list, meaning)));
    };
    if (field.startsWith(u"extras.")) {
        const Part before = record.kind() == Kind::Room ? Part::Exit : Part::Trigger;
        patches.insert(id, endOfParts(record, {before, Part::Extra}), "E\nsign~\n~\n");
    } else if (field.startsWith(u"applies.")) {
        patches.insert(id, record.blocks().back().end,
                       "A\n" + firstOf(List::Apply, hitroll) + " 1"
                           + usualRest(world, id, Kind::Object, Part::Apply) + '\n');
    } else if (field.startsWith(u"buys.")) {
        const QByteArray type = firstOf(List::ObjectType, Weapon);
        patches.insert(id, record.block(Part::End, int(Part::Trade))->begin,
                       encodeValue(world, id, shop::buys, nullptr, toText(type)).value_or(type) + '\n');
    } else {
        // One more than usual, as the usual value is not written.
        return setOneField(world,
                           {address, field, QString::number(pathNamed(record, field)->column->usual + 1)});
    }
    return patches.edit();
}

QString fieldText(const World &world, RecordAddress address, const QString &field)
{
    const Record record = recordAt(world, address);
    if (const auto exit = exitFieldNamed(record, field);
        exit && exit->key == QLatin1StringView(reset::state.key))
        return QString::number(doorState(world, address, exit->direction));
    if (isGearSlot(record, field) && record.letter() == 'G')
        return u"-1"_s;
    return fileOf(world, address.document).text(address.record, field);
}

} // namespace wj::circle
