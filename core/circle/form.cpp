#include "core/circle/form.h"

#include "core/circle/edits/fields.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/prose.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/folders.h"

namespace wj::circle {

QString labelOf(const FieldPath &path)
{
    if (path.column)
        return Tr::tr(path.column->label);
    switch (path.part) {
    case Part::Exit:
        return directionFrom(path.name.section(u'.', 1)).transform(directionLabel).value_or(path.name);
    case Part::Extra:
        return Tr::tr("Extra");
    case Part::Apply:
        return Tr::tr("Effect");
    default:
        return Tr::tr("Buys");
    }
}

QString ownFieldKey(const Record &record, const FieldPath &path)
{
    if (!path.column
        || (path.column != &column::rest && path.column != &column::unknown && !path.column->isOwn))
        return {};
    const QString start = fieldKeyStart(record.kind());
    // Blocks come and go, so each is known by its first word. So is what follows on a line, by the value
    // before it.
    if (path.column == &column::unknown) {
        const QString word = toText(path.cell->range().in(record.bytes())).simplified().section(u' ', 0, 0);
        return start + u"block_"_s
               + (word.isEmpty() || !word.front().isLetter() ? u"numbers"_s : folded(word).left(20));
    }
    if (path.column == &column::rest)
        return start + u"after_"_s
               + QLatin1StringView(path.cell == record.cells().data() ? ""
                                                                      : std::prev(path.cell)->column->key);
    return start + QLatin1StringView(path.column->key);
}

QString labelIn(const World &world, const Record &record, const FieldPath &path)
{
    const Habits &habits = catalogOf(world).habits();
    if (path.part == Part::Exit && !path.column
        && habits.vocabulary().terms(List::Direction).value(path.block->number).origin == Term::Guess)
        return u"%1 (%2?)"_s.arg(QString::number(path.block->number), labelOf(path));
    const QMap<QString, QString> &names = habits.choice().fields;
    const QString own = names.isEmpty() ? QString() : names.value(ownFieldKey(record, path));
    return own.isEmpty() ? labelOf(path) : own;
}

QString fieldMeant(const World &world, RecordAddress address, const QString &name)
{
    const QMap<QString, QString> &names = catalogOf(world).habits().choice().fields;
    const Record record = recordAt(world, address);
    if (names.isEmpty() || pathNamed(record, name))
        return name;
    for (const FieldPath &path : pathsOf(record)) {
        if (const QString own = names.value(ownFieldKey(record, path));
            !own.isEmpty() && folded(own) == folded(name))
            return path.name;
    }
    return name;
}

namespace {

Field::Type typeOf(const Column &column)
{
    switch (column.type) {
    case Column::Prose:
    case Column::Script:
        return Field::Prose;
    case Column::Number:
    case Column::Vnum:
        return &column == &column::own ? Field::Key : Field::Number;
    case Column::Choice:
        return Field::Choice;
    case Column::Flags:
        return Field::Flags;
    default:
        return Field::Line;
    }
}

FormField fieldFor(const World &world, const Record &record, const FieldPath &path)
{
    return {path.name, labelIn(world, record, path), path.shape, path.column};
}

FormField fieldFor(const QString &name, const Column &column)
{
    return {name, Tr::tr(column.label), FieldPath::Value, &column};
}

QString diceText(DiceParts dice)
{
    const QString bonus = dice.bonus == 0 ? QString() : QString::asprintf("%+lld", dice.bonus);
    // The server rolls nothing for no dice, or for dice with no sides.
    return dice.count > 0 && dice.sides > 0 ? u"%1d%2%3"_s.arg(dice.count).arg(dice.sides).arg(bonus)
                                            : QString::number(dice.bonus);
}

DiceParts weaponDice(const Record &weapon)
{
    return {weapon.number(object::diceCount), weapon.number(object::diceSides)};
}

/// The file has an object's values after its fifty flags, but they belong with the type that gives them
/// meaning.
void putValuesAfterType(QList<FormField> &fields)
{
    const auto type = std::ranges::find(fields, &object::type, &FormField::column);
    const auto weight = std::ranges::find(fields, &object::weight, &FormField::column);
    if (type < weight && weight != fields.end())
        std::rotate(type + 1,
                    std::find_if(type + 1, weight,
                                 [](const FormField &field) {
                                     return !field.column || field.column->type != Column::Flags;
                                 }),
                    weight);
}

} // namespace

QList<FormField> formOf(const World &world, RecordAddress address)
{
    const Record record = recordAt(world, address);
    QList<FormField> fields;
    for (const FieldPath &path : pathsOf(record)) {
        // A zone's number names its files.
        if (record.kind() != Kind::Zone || path.column != &column::own)
            fields.append(fieldFor(world, record, path));
        if (path.column == &reset::limit && record.letter() == 'G')
            fields.append(fieldFor(QString::fromLatin1(reset::slot.key), reset::slot));
    }
    if (record.kind() == Kind::Reset && fields.size() > 1)
        fields.move(0,
                    fields.size() - (record.find(reset::comment) ? 2 : 1)); // what it does comes before when
    putValuesAfterType(fields);
    return fields;
}

QList<FormField> formIn(const World &world, RecordAddress address, const QString &group)
{
    const Record record = recordAt(world, address);
    const auto path = pathNamed(record, group);
    if (!path || path->shape != FieldPath::Group)
        return {};
    const bool hasDoor = record.in(*path->block).number(way::door) != 0;
    QList<FormField> fields;
    for (const FieldPath &inner : pathsIn(record, *path)) {
        const bool isIdle =
            inner.column == &way::key || (inner.column == &way::doorWords && inner.cell->range().size() == 0);
        if (hasDoor || !isIdle)
            fields.append(fieldFor(world, record, inner));
        if (hasDoor && inner.column == &way::door && catalogOf(world).isWhole())
            fields.append(fieldFor(group + u'.' + QLatin1StringView(reset::state.key), reset::state));
    }
    return fields;
}

std::optional<FormField> formField(const World &world, RecordAddress address, const QString &name)
{
    const QList<FormField> fields =
        name.count(u'.') > 1 ? formIn(world, address, name.section(u'.', 0, 1)) : formOf(world, address);
    const auto found = std::ranges::find(fields, name, &FormField::name);
    return found == fields.end() ? std::nullopt : std::optional(*found);
}

Field described(const World &world, const Record &record, const FormField &row)
{
    if (!row.column)
        return {.name = row.name, .type = Field::Group, .label = row.label};
    const Column &of = *row.column;
    const Field::Type type = row.shape == FieldPath::Value ? typeOf(of) : Field::Line;
    const bool hasChoices = type == Field::Choice || type == Field::Flags;
    const bool tellsOtherColours =
        &of == &column::description && !record.grammar().colourCode().pattern().isEmpty();
    return {.name = row.name,
            .type = type,
            .help = of.help && !tellsOtherColours ? Tr::tr(of.help) : QString(),
            .label = row.label,
            .choices = hasChoices ? numberNames(world, of, record.written(of)) : QStringList(),
            .countsChoices = hasChoices,
            .isWide = of.type == Column::Script || of.type == Column::Flags || &of == &column::description
                      || &of == &column::unknown,
            .isOwn = row.name.contains(u'.'),
            .mayBeEmpty =
                of.isString() || of.type == Column::Vnum || of.type == Column::Flags || specOf(of) != nullptr,
            .namesRecords = of.type == Column::Vnum};
}

QList<Choice> choicesOf(const World &world, RecordAddress address, const QString &name)
{
    const FormField field = *formField(world, address, name);
    const Column &column = *field.column;
    const bool isFlags = column.type == Column::Flags;
    const QStringList names = described(world, recordAt(world, address), field).choices;
    QMap<int, QString> named;
    for (int value = 0; value < names.size(); ++value) {
        if (!names[value].isEmpty())
            named.insert(value, names[value]);
    }
    if (&column == &reset::slot)
        named.insert(-1, Tr::tr("carried"));
    for (const QString &item : itemsOf(fieldText(world, address, field.name))) {
        const int value = item.toInt();
        if (column.list == List::Spell && value == -1)
            named.insert(value, named.take(0));
        else if (!named.contains(value) && !isSetByServer(world, column, value))
            named.insert(value, isFlags ? Tr::tr("bit %1").arg(value) : item);
    }
    QList<Choice> choices;
    for (const auto &[value, label] : named.asKeyValueRange())
        choices.append({value, label});
    return choices;
}

QList<Choice> recordsMatching(const World &world, DocumentId near, Kind kind, const QString &typed,
                              qsizetype most)
{
    const DocumentId own = siblingOf(world, near, kind);
    QList<Choice> choices;
    for (const bool isOwn : {true, false}) {
        for (const auto &[vnum, address] : catalogOf(world).loaded(kind)) {
            if (choices.size() >= most || (address.document == own) != isOwn)
                continue;
            const QString name = withoutColour(recordAt(world, address).name());
            if (QString::number(vnum).startsWith(typed) || name.contains(typed, Qt::CaseInsensitive))
                choices.append({vnum, name});
        }
    }
    return choices;
}

RecordDice diceOf(const World &world, RecordAddress address)
{
    const Boot &boot = bootOf(world);
    const bool isReset = recordAt(world, address).kind() == Kind::Reset;
    const RecordAddress thing = isReset ? boot[address].thing : address;
    if (!thing.isValid())
        return {};
    const Record record = recordAt(world, thing);
    RecordDice dice;
    if (record.find(object::diceCount))
        dice.rolls.append({Tr::tr(mob::damage.label), diceText(weaponDice(record))});
    if (!record.find(mob::damage))
        return dice;
    dice.rolls = {{Tr::tr(mob::hitPoints.label), diceText(record.dice(mob::hitPoints))},
                  {Tr::tr(mob::damage.label), diceText(record.dice(mob::damage))}};
    const RecordAddress load = isReset ? address : boot.loadsOf(thing).value(0);
    for (const RecordAddress held : boot.heldBy(load)) {
        const Record gear = recordAt(world, held);
        if (gear.letter() != 'E' || vocabularyOf(world).meaningIn(gear, reset::slot) != wieldSlot
            || !boot[held].thing.isValid())
            continue;
        // A weapon's dice replace the mobile's own, and its bonus stays.
        const Record weapon = recordAt(world, boot[held].thing);
        DiceParts armed = weaponDice(weapon);
        armed.bonus = record.dice(mob::damage).bonus;
        if (weapon.find(object::diceCount))
            dice.rolls.append({Tr::tr("With %1").arg(withoutColour(weapon.name())), diceText(armed)});
    }
    return dice;
}

} // namespace wj::circle
