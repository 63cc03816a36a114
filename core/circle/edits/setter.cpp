#include "core/circle/edits/setter.h"

#include "core/circle/edits/retyping.h"
#include "core/circle/edits/values.h"

namespace wj::circle {

namespace {

/// Sets the values of one record.
class Setter
{
public:
    Setter(const World &world, RecordAddress address, Patches &patches)
        : m_world(world), m_address(address), m_id(address.document), m_record(recordAt(world, address)),
          m_patches(patches)
    {
    }

    Result<void> set(const FieldPath &path, const QString &text)
    {
        switch (path.shape) {
        case FieldPath::Value:
            return encodeValue(m_world, m_id, *path.column, path.cell, text)
                .transform([&](const QByteArray &bytes) {
                    write(path, bytes);
                    followType(m_world, m_address, *path.column, bytes.toInt(), m_patches);
                });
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
        else if (const Columns tail = tailWith(*path.column);
                 !tail.isEmpty() && !m_record.grammar().hasOwnLines(m_record.kind()))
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
        const int highest = m_record.grammar().highestVnum();
        QList<int> wanted;
        for (const QString &item : itemsOf(text)) {
            bool isNumber = false;
            wanted.append(item.toInt(&isNumber));
            if (!isNumber || wanted.last() < -1 || wanted.last() > highest)
                return refuse(
                    Tr::tr("“%1” is not a vnum. Give numbers from 0 to %2.").arg(item).arg(highest));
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
    RecordAddress m_address;
    DocumentId m_id;
    Record m_record;
    Patches &m_patches;
};

} // namespace

Result<void> setAtPath(const World &world, RecordAddress address, const FieldPath &path, const QString &text,
                       Patches &patches)
{
    return Setter(world, address, patches).set(path, text);
}

qsizetype endOfParts(const Record &record, std::initializer_list<Part> parts)
{
    qsizetype end = record.blocks().front().end;
    for (const Block &block : record.blocks()) {
        if (std::ranges::contains(parts, block.part))
            end = block.end;
    }
    return end;
}

} // namespace wj::circle
