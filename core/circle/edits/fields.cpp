#include "core/circle/edits/fields.h"

#include "core/circle/edits/exits.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/records.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/templates.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/world/boot.h"
#include "core/text/lists.h"

#include <QRegularExpression>

namespace wj::circle {

namespace {

/// A field of an exit, which need not exist.
struct ExitField
{
    int direction = 0;
    QString key;
};

std::optional<ExitField> exitFieldNamed(const Record &record, const QString &name)
{
    const QStringList steps = name.trimmed().toLower().split(u'.');
    const auto direction = steps.size() > 1 && steps[0] == u"exits" ? directionFrom(steps[1]) : std::nullopt;
    if (!direction || record.kind() != Kind::Room)
        return std::nullopt;
    return ExitField{numberOf(*direction), steps.value(2)};
}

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

/// Where a block goes that follows those of these parts.
qsizetype endOfParts(const Record &record, std::initializer_list<Part> parts)
{
    qsizetype end = record.blocks().front().end;
    for (const Block &block : record.blocks()) {
        if (std::ranges::contains(parts, block.part))
            end = block.end;
    }
    return end;
}

/// Sets the values of one record.
class Setter
{
public:
    Setter(const World &world, RecordAddress address, Patches &patches)
        : m_world(world), m_id(address.document), m_record(recordAt(world, address)), m_patches(patches)
    {
    }

    Result<void> set(const FieldPath &path, const QString &text)
    {
        switch (path.shape) {
        case FieldPath::Value:
            return encodeValue(m_world, m_id, *path.column, path.cell, text)
                .transform([&](const QByteArray &bytes) { write(path, bytes); });
        case FieldPath::Vnums:
            return setList(path, text);
        default:
            return refuse(Tr::tr("%1 has several values. Set one of them, such as %2.")
                              .arg(path.name,
                                   path.block ? pathsIn(m_record, path).value(0).name : path.name + u".1"_s));
        }
    }

private:
    void write(const FieldPath &path, const QByteArray &bytes)
    {
        if (const mob::Spec *spec = specOf(*path.column))
            writeSpec(*spec, path.cell, bytes);
        else if (const Columns tail = tailWith(*path.column); !tail.isEmpty())
            writeTail(tail, *path.column, bytes);
        else if (path.column == &shop::buyWords)
            writeWords(path, bytes);
        else
            m_patches.add(m_id, spliceDifference(m_record.bytes(), path.cell->range(), bytes));
    }

    /// How many more of the file's records have this than lack it.
    int leadOf(const std::function<std::optional<bool>(const Record &)> &has) const
    {
        const WorldFile &file = fileOf(m_world, m_id);
        int lead = 0;
        for (int index = 0; index < file.size(); ++index) {
            if (const auto answer = file[index].range() == m_record.range() ? std::nullopt : has(file[index]))
                lead += *answer ? 1 : -1;
        }
        return lead;
    }

    /// The server leaves out an E-spec that has its usual value, and so does this.
    void writeSpec(const mob::Spec &spec, const Cell *cell, const QByteArray &bytes)
    {
        const bool isUsual = bytes.toInt() == spec.column.usual;
        if (cell && (!isUsual || bytes.toInt() == cell->value))
            m_patches.replace(m_id, cell->range(), bytes);
        else if (cell)
            removeSpec(*cell);
        else if (!isUsual)
            addSpec(spec, bytes);
    }

    void addSpec(const mob::Spec &spec, const QByteArray &bytes)
    {
        const QByteArray line = QByteArray(spec.name) + ": " + bytes + '\n';
        const Block *end = m_record.block(Part::End, int(Part::Spec));
        if (!end) {
            m_patches.replace(m_id, m_record.find(mob::form)->range(), "E");
            m_patches.insert(m_id, m_record.blocks().front().end, line + "E\n");
            return;
        }
        auto specs = m_record.blocks(Part::Spec);
        const auto later = std::ranges::find_if(specs, [&](const Block &block) {
            return specOf(*m_record.cellsIn(block).front().column) > &spec;
        });
        m_patches.insert(m_id, later == specs.end() ? end->begin : later->begin, line);
    }

    void removeSpec(const Cell &cell)
    {
        const Line line = lineFrom(m_record.bytes(), lineStart(m_record.bytes(), cell.begin));
        m_patches.remove(m_id, {line.begin, line.next});
        const auto specCount = [](const Record &record) {
            return std::ranges::distance(record.blocks(Part::Spec))
                   + std::ranges::distance(record.blocks(Part::Unknown));
        };
        const auto isSimple = [&](const Record &record) {
            return specCount(record) > 0 ? std::nullopt : std::optional(record.written(mob::form) == "S");
        };
        const Block *end = m_record.block(Part::End, int(Part::Spec));
        const int simpleLead = leadOf(isSimple);
        if (end && specCount(m_record) == 1
            && (simpleLead > 0 || (simpleLead == 0 && !catalogOf(m_world).habits().isTba()))) {
            m_patches.replace(m_id, m_record.find(mob::form)->range(), "S");
            m_patches.remove(m_id, end->range());
        }
    }

    /// The last value that its line must have, and then those that may be left out.
    static Columns tailWith(const Column &column)
    {
        for (const Columns &tail : {Columns{&object::rent, &object::level, &object::timer},
                                    Columns{&zone::mode, &zone::bits, &zone::minLevel, &zone::maxLevel}}) {
            if (tail.indexOf(&column) > 0)
                return tail;
        }
        return &column == &script::amount ? Columns{nullptr, &column} : Columns();
    }

    /// Values at the end of a line are added as needed, and dropped again where the neighbours have none.
    void writeTail(const Columns &tail, const Column &column, const QByteArray &bytes)
    {
        const auto usualOf = [](const Column *one) {
            return one->type == Column::Flags ? QByteArray("0 0 0 0") : QByteArray::number(one->usual);
        };
        if (const Cell *cell = m_record.find(column);
            cell ? bytes == cell->range().in(m_record.bytes()) : bytes == usualOf(&column))
            return;
        const Columns optional = tail.sliced(1);
        QByteArrayList values;
        for (const Column *one : optional)
            values.append(one == &column        ? bytes
                          : m_record.find(*one) ? m_record.written(*one).toByteArray()
                                                : usualOf(one));
        const Cell *anchor = tail.first() ? m_record.find(*tail.first()) : m_record.find(script::attach) + 1;
        const auto columnAfter = [this](const Cell *cell) {
            return cell == &m_record.cells().back() ? nullptr : (cell + 1)->column;
        };
        const Cell *last = anchor;
        while (optional.contains(columnAfter(last)))
            ++last;
        const bool hasRest = columnAfter(last) == &column::rest;
        qsizetype count = values.size();
        const auto isDroppable = [&](qsizetype index) {
            const Cell *cell = m_record.find(*optional[index]);
            const auto has = [&](const Record &other) {
                return other.kind() == m_record.kind()
                           ? std::optional(other.find(*optional[index]) != nullptr)
                           : std::nullopt;
            };
            const bool mayGo =
                m_record.kind() == Kind::Zone || (index <= optional.indexOf(&column) && leadOf(has) < 0);
            return values[index] == usualOf(optional[index]) && (!cell || (mayGo && !hasRest));
        };
        while (count > 0 && isDroppable(count - 1))
            --count;
        if (m_record.kind() == Kind::Zone && count > 0)
            count = values.size(); // all or none
        if (const Cell *cell = m_record.find(column); cell && count == last - anchor)
            m_patches.replace(m_id, cell->range(), bytes);
        else
            m_patches.replace(m_id, {anchor->end, last->end},
                              count == 0 ? QByteArray() : ' ' + values.first(count).join(' '));
    }

    void writeWords(const FieldPath &path, const QByteArray &bytes)
    {
        const qsizetype type = m_record.in(*path.block).find(shop::buys)->end;
        if (path.cell && !bytes.isEmpty())
            m_patches.replace(m_id, path.cell->range(), bytes);
        else
            m_patches.replace(m_id, {type, path.cell ? path.cell->end : type},
                              bytes.isEmpty() ? bytes : ' ' + bytes);
    }

    Result<void> setList(const FieldPath &path, const QString &text)
    {
        constexpr qsizetype longestList = 100;
        QList<int> wanted;
        for (const QString &item : itemsOf(text)) {
            bool isNumber = false;
            wanted.append(item.toInt(&isNumber));
            if (!isNumber || wanted.last() < -1 || wanted.last() > highestVnum)
                return refuse(
                    Tr::tr("“%1” is not a vnum. Give numbers from 0 to %2.").arg(item).arg(highestVnum));
        }
        QList<const Block *> old;
        for (const Block &block : m_record.blocks(path.part))
            old.append(&block);
        const Block *end = m_record.block(Part::End, int(path.part));
        wanted.removeAll(-1);
        const qsizetype room = path.part == Part::Trigger || end ? longestList : old.size();
        if (wanted.size() > room)
            return refuse(Tr::tr("The server keeps at most %1 of these.").arg(room));
        if (path.part != Part::Trigger && !end)
            wanted.resize(room, -1);

        const auto vnumOf = [&](const Block *block) { return m_record.in(*block).number(*path.column); };
        qsizetype offset =
            path.part != Part::Trigger
                ? m_record.blocks().front().end
                : endOfParts(m_record, {m_record.kind() == Kind::Object ? Part::Main : Part::End});
        if (!old.isEmpty())
            offset = old.first()->begin;
        while (!old.isEmpty() && !wanted.isEmpty() && vnumOf(old.first()) == wanted.first()) {
            offset = old.takeFirst()->end;
            wanted.removeFirst();
        }
        if (end && old.isEmpty())
            offset = end->begin;
        while (!old.isEmpty() && !wanted.isEmpty() && vnumOf(old.last()) == wanted.last()) {
            old.removeLast();
            wanted.removeLast();
        }
        QByteArray lines;
        for (const int vnum : std::as_const(wanted))
            lines += (path.part == Part::Trigger ? "T " : "") + QByteArray::number(vnum) + '\n';
        m_patches.insert(m_id, offset, lines);
        for (const Block *block : std::as_const(old))
            m_patches.remove(m_id, block->range());
        return {};
    }

    const World &m_world;
    DocumentId m_id;
    Record m_record;
    Patches &m_patches;
};

Result<Edit> setOne(const World &world, const NewText &text);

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
        draft.apply(setOne(draft.world(), {text.record, name, isMask ? bits.join(u' ') : items[index]}));
    }
    return draft.result();
}

Result<int> numberFor(const World &world, DocumentId file, const Column &column, const QString &text)
{
    return encodeValue(world, file, column, nullptr, text).transform([](const QByteArray &bytes) {
        return bytes.toInt();
    });
}

Result<Edit> setOne(const World &world, const NewText &text)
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
    const auto path = pathNamed(record, exit ? exitName(exit->direction)
                                                   + (exit->key.isEmpty() ? QString() : u'.' + exit->key)
                                             : text.field);
    if (!path)
        return noSuchField(record, text.field);
    if (path->column == &column::own)
        return renumber(world, address, text.text, Uses::Stay);
    if (path->shape == FieldPath::Array)
        return setArray(world, text, *path);
    Patches patches(world);
    return Setter(world, address, patches).set(*path, text.text).transform([&] { return patches.edit(); });
}

QString keywordsFor(const QString &name)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}'-]+)"_s);
    QStringList words = withoutColour(name).toLower().split(gap, Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return u"a an the of some and"_s.split(u' ').contains(word); });
    return words.join(u' ');
}

/// Keywords and the sentence for a room follow a name for as long as nobody has written their own.
void followName(Draft &draft, RecordAddress address, const Record &before, const QString &name)
{
    const QString old = before.text(column::shortName);
    if (before.text(column::keywords) == keywordsFor(old) && !keywordsFor(name).isEmpty())
        draft.apply(setOne(draft.world(), {address, u"keywords"_s, keywordsFor(name)}));
    const Column &sentence = before.kind() == Kind::Mob ? mob::longName : object::longName;
    if (before.text(sentence).trimmed() == presenceOf(before.kind(), old) && !name.isEmpty())
        draft.apply(setOne(draft.world(), {address, u"long"_s, presenceOf(before.kind(), name)}));
}

/// The resets made with a new record have its stand-in name as their comment, until it gets a real one.
Edit renameInComments(const World &world, const Record &before, const QString &name)
{
    Patches patches(world);
    if (!before.name().startsWith(u"a new ", Qt::CaseInsensitive))
        return {};
    for (const Use &use : usesOf(world, before.kind(), [&](int vnum) { return vnum == before.vnum(); })) {
        const Record reset = recordAt(world, use.from);
        if (reset.text(reset::comment) == u'(' + before.name() + u')')
            patches.replace(use.from.document, reset.find(reset::comment)->range(), commentFor(name));
    }
    return patches.edit();
}

/// A paragraph that replaces an indented one, or is the first, gets the indent of the house style.
QString inHouseStyle(const Record &record, const FieldPath &path, const QString &typed)
{
    const QString text = withoutFinalBreaks(typed);
    const QString old = textOf(record, path);
    const bool isNew = old.trimmed().section(u' ', 0, 0) != text.section(u' ', 0, 0);
    const bool wantsIndent =
        old.startsWith(paragraphIndent) || (old.isEmpty() && path.column == &column::description);
    return wantsIndent && isNew && !text.isEmpty() && !text.front().isSpace() ? paragraphIndent + text : text;
}

} // namespace

Result<Edit> setFields(const World &world, const QList<NewText> &texts)
{
    if (texts.size() == 1)
        return setOne(world, texts.first());
    // Strings are all set at once. Anything else may add or move lines, so it goes step by step.
    Patches strings(world);
    QList<std::pair<RecordId, NewText>> others;
    for (const NewText &text : texts) {
        const auto path = pathNamed(recordAt(world, text.record), text.field);
        const bool isInPlace = path && path->cell && path->column != &column::own && !specOf(*path->column);
        if (!isInPlace)
            others.append({world.idOf(text.record), text});
        else if (const auto done = Setter(world, text.record, strings).set(*path, text.text); !done)
            return refuse(done.error());
    }
    Draft draft(world);
    draft.apply(strings.edit());
    for (const auto &[id, text] : std::as_const(others)) {
        if (const RecordAddress address = draft.world().locate(id); address.isValid())
            draft.apply(setOne(draft.world(), {address, text.field, text.text}));
    }
    return draft.result();
}

Result<Edit> editField(const World &world, RecordAddress address, const QString &field, const QString &text)
{
    const Record record = recordAt(world, address);
    const auto path = pathNamed(record, field);
    const Column *column = path ? path->column : nullptr;
    Draft draft(world);
    draft.apply(
        setOne(world, {address, field,
                       column && column->type == Column::Prose ? inHouseStyle(record, *path, text) : text}));
    if (column == &column::shortName)
        followName(draft, address, record, text);
    if (column == &column::shortName || column == &column::name)
        draft.apply(renameInComments(draft.world(), record, text));
    const auto exit = exitFieldNamed(record, field);
    if (exit && column != &way::to && column != &way::view && record.block(Part::Exit, exit->direction)) {
        QList<ExitAddress> sides{{address, exit->direction}};
        const auto back = exitBack(world, address, exit->direction);
        const QString twin = back ? exitName(back->direction) + u'.' + exit->key : QString();
        if (back && fieldText(world, back->room, twin) == fieldText(world, address, field)) {
            draft.apply(setOne(draft.world(), {back->room, twin, text}));
            sides.append(*back);
        }
        for (const ExitAddress side : std::as_const(sides)) {
            if (column == &way::door && !draft.isRefused())
                draft.apply(followDoor(draft.world(), side, exitValues(world, side).number(way::door) != 0));
        }
    }
    return draft.result();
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
        return setOne(world, {address, field, {}});
    if (path->column && specOf(*path->column))
        return setOne(world, {address, field, QString::number(path->column->usual)});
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
    const int directions =
        catalogOf(world).habits().allowsDiagonals() ? int(directionsByNumber.size()) : firstDiagonal;
    for (int direction = 0; direction < directions && record.kind() == Kind::Room; ++direction) {
        if (!record.block(Part::Exit, direction))
            fields.append({exitName(direction),
                           Tr::tr("Exit or view: %1").arg(directionLabel(directionsByNumber[direction]))});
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
    if (field.startsWith(u"extras.")) {
        const Part before = record.kind() == Kind::Room ? Part::Exit : Part::Trigger;
        patches.insert(id, endOfParts(record, {before, Part::Extra}), "E\nsign~\n~\n");
    } else if (field.startsWith(u"applies.")) {
        patches.insert(id, record.blocks().back().end, "A\n18 1\n");
    } else if (field.startsWith(u"buys.")) {
        patches.insert(id, record.block(Part::End, int(Part::Trade))->begin,
                       *encodeValue(world, id, shop::buys, nullptr, QString::number(Weapon)) + '\n');
    } else {
        // One more than usual, as the usual value is not written.
        return setOne(world, {address, field, QString::number(pathNamed(record, field)->column->usual + 1)});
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
