#include "core/circle/files/merge.h"

#include "core/circle/files/world_file.h"

namespace wj::circle {

namespace {

/// A text cut into pieces, each known by a key that the other versions would give it too.
struct Pieces
{
    QByteArrayList keys;
    QHash<QByteArray, QByteArray> texts;
    QHash<QByteArray, int> indexes; ///< of the record or block that each starts with

    void add(const QByteArray &name, QByteArrayView text, int index = -1)
    {
        QByteArray key = name;
        for (int repeat = 2; texts.contains(key); ++repeat)
            key = name + '/' + QByteArray::number(repeat);
        keys.append(key);
        texts.insert(key, text.toByteArray());
        indexes.insert(key, index);
    }
};

using MergePiece = std::function<Merged(const QByteArray &key, const Versions<QByteArray> &texts)>;

/// `rank` orders the pieces, if it ordered all three versions.
Merged mergePieces(const Versions<Pieces> &pieces, const Versions<QByteArray> &whole,
                   const MergePiece &mergeOne, const std::function<qint64(const QByteArray &)> &rank = {})
{
    auto order = mergedOrder(pieces.mapped(&Pieces::keys));
    if (!order)
        return mergeLines(whole);
    Merged merged;
    if (rank && !pieces.any([&](const Pieces &one) { return !std::ranges::is_sorted(one.keys, {}, rank); }))
        std::ranges::stable_sort(*order, {}, rank);
    for (const QByteArray &key : std::as_const(*order)) {
        const auto texts = pieces.mapped([&](const Pieces &one) { return one.texts.value(key); });
        if (texts.agreed() || pieces.any([&](const Pieces &one) { return !one.texts.contains(key); }))
            merged.appendWhole(texts);
        else
            merged.append(mergeOne(key, texts));
    }
    return merged;
}

/// Each value of a block, and what lies between them.
QByteArrayList valuesOf(const Record &record, const Block &block, qsizetype end)
{
    QByteArrayList parts;
    qsizetype at = block.begin;
    for (const Cell &cell : record.cellsIn(block)) {
        parts << ByteRange{at, cell.begin}.in(record.bytes()).toByteArray()
              << cell.range().in(record.bytes()).toByteArray();
        at = cell.end;
    }
    return parts << ByteRange{at, std::max(at, end)}.in(record.bytes()).toByteArray();
}

qsizetype endOfBlock(const Record &record, int index)
{
    return index + 1 < std::ssize(record.blocks()) ? record.blocks()[index + 1].begin : record.range().end;
}

/// Two changes to one line merge if they are to different values.
std::optional<QByteArray> mergeValues(const Versions<QByteArrayList> &values)
{
    if (values.ours.size() != values.base.size() || values.theirs.size() != values.base.size())
        return std::nullopt;
    QByteArray bytes;
    for (qsizetype index = 0; index < values.base.size(); ++index) {
        const auto value = values.mapped([index](const QByteArrayList &parts) { return parts[index]; });
        const bool isProse = !value.any([](const QByteArray &text) { return !text.endsWith('\n'); });
        const Merged lines = isProse && !value.agreed() ? mergeLines(value) : Merged{.conflicts = 1};
        if (!value.agreed() && lines.conflicts > 0)
            return std::nullopt;
        bytes += value.agreed().value_or(lines.bytes);
    }
    return bytes;
}

Pieces blocksOf(const Record &record)
{
    Pieces pieces;
    for (int index = 0; index < std::ssize(record.blocks()); ++index) {
        const Block &block = record.blocks()[index];
        const auto cells = record.cellsIn(block);
        QByteArray key = QByteArray::number(int(block.part)) + ' ' + QByteArray::number(block.number);
        if (block.part == Part::Spec)
            key += cells.front().column->key;
        else if (block.part != Part::Main && block.part != Part::Exit && !cells.empty())
            key += ' ' + cells.front().range().in(record.bytes()).toByteArray();
        pieces.add(key, ByteRange{block.begin, endOfBlock(record, index)}.in(record.bytes()), index);
    }
    return pieces;
}

Merged mergeRecords(const Versions<Record> &records, const Versions<QByteArray> &texts)
{
    const Versions<Pieces> blocks = records.mapped(blocksOf);
    return mergePieces(blocks, texts, [&](const QByteArray &key, const Versions<QByteArray> &lines) {
        const auto valuesIn = [&](const Record &record, const Pieces &pieces) {
            const int index = pieces.indexes[key];
            return valuesOf(record, record.blocks()[index], endOfBlock(record, index));
        };
        const auto bytes =
            mergeValues({valuesIn(records.base, blocks.base), valuesIn(records.ours, blocks.ours),
                         valuesIn(records.theirs, blocks.theirs)});
        return bytes ? Merged{*bytes} : mergeLines(lines);
    });
}

/// A chain is known by what its first command loads, and where.
QByteArray keyOf(const WorldFile &file, int index)
{
    const Record record = file[index];
    if (record.kind() != Kind::Reset)
        return file.key(index).toUtf8();
    QByteArray key(1, record.letter());
    for (const Cell &cell : record.cells()) {
        if (cell.column->type == Column::Vnum || cell.column == &reset::direction)
            key += ' ' + QByteArray::number(cell.value);
    }
    return key;
}

bool joinsChain(const WorldFile &file, int index)
{
    return index > 1 && file.kind() == Kind::Zone
           && (file[index].number(reset::chained) != 0
               || QByteArrayView("GE").contains(file[index].letter()));
}

constexpr QByteArrayView headKey = "<";
constexpr QByteArrayView tailKey = ">";

Pieces recordsOf(const WorldFile &file)
{
    const auto startOf = [&](int index) {
        return index < file.size() ? file.range(index).begin : file.reading().end;
    };
    Pieces pieces;
    pieces.add(headKey.toByteArray(), file.bytes().first(startOf(0)));
    for (int index = 0, next = 0; index < file.size(); index = next) {
        for (next = index + 1; next < file.size() && joinsChain(file, next);)
            ++next;
        pieces.add(keyOf(file, index), ByteRange{startOf(index), startOf(next)}.in(file.bytes()), index);
    }
    pieces.add(tailKey.toByteArray(), file.bytes().sliced(file.reading().end));
    return pieces;
}

qint64 rankOf(const QByteArray &key)
{
    if (key == headKey || key == tailKey)
        return key == headKey ? -1 : std::numeric_limits<qint64>::max();
    return Scanner(key).number().value_or(Token()).value;
}

Merged mergeTexts(Kind kind, const Versions<QByteArray> &texts)
{
    const auto files = texts.mapped([kind](const QByteArray &bytes) { return WorldFile(kind, bytes); });
    const auto isMisread = [](const WorldFile &file) {
        return std::ranges::any_of(file.reading().slips, &Slip::derails);
    };
    if (files.any(isMisread))
        return mergeLines(texts);
    const Versions<Pieces> pieces = files.mapped(recordsOf);
    const auto mergeOne = [&](const QByteArray &key, const Versions<QByteArray> &lines) {
        const int index = pieces.base.indexes[key];
        if (index < 0 || files.base[index].vnum() < 0)
            return mergeLines(lines);
        return mergeRecords({files.base[index], files.ours[pieces.ours.indexes[key]],
                             files.theirs[pieces.theirs.indexes[key]]},
                            lines);
    };
    return kind == Kind::Zone ? mergePieces(pieces, texts, mergeOne)
                              : mergePieces(pieces, texts, mergeOne, rankOf);
}

} // namespace

Merged mergeWorldFiles(Kind kind, const Versions<QByteArray> &files)
{
    return mergeTidied(files, [kind](const Versions<QByteArray> &texts) { return mergeTexts(kind, texts); });
}

} // namespace wj::circle
