#include "core/circle/merge_pieces.h"

#include "core/changes/blend.h"
#include "core/circle/files/flags.h"
#include "core/circle/files/prose.h"
#include "core/circle/form.h"
#include "core/circle/world/catalog.h"
#include "core/circle/written_fields.h"

namespace wj::circle {
namespace {

using changes::bytesIn;
using changes::Piece;

constexpr qint64 lastRank = std::numeric_limits<qint64>::max();

QString readProse(const QByteArray &bytes)
{
    return unwrapped(toText(bytes).remove(u'\r'));
}

std::optional<QByteArray> writeProse(const QByteArray &old, const QString &text)
{
    // It stands for a byte of another encoding, which would be lost.
    if (text.contains(QChar::ReplacementCharacter))
        return std::nullopt;
    const QString written = toText(old).remove(u'\r');
    const QString breaks = written.sliced(withoutFinalBreaks(written).size());
    return (rewrapped(written, text) + breaks).toUtf8().replace('\n', lineEndingNear(old, 0));
}

/// Each bit has only two states, so flags never clash.
Outcomes<QByteArray> blendFlags(const Vocabulary &vocabulary, const Column &column,
                                const Versions<QByteArray> &words)
{
    // One side may have a mask and the other letters, which some games count from another bit.
    const auto shiftOf = [&](QByteArrayView one) {
        const int gap = vocabulary.offsetOf(column, "a") - vocabulary.offsetOf(column, "1");
        return flagShift(column, one) > 0 ? 1 - gap : 0;
    };
    const auto bits = words.mapped([&](const QByteArray &one) { return readFlags(one, shiftOf(one)); });
    QList<int> merged;
    std::ranges::set_union(bits.ours, bits.theirs, std::back_inserter(merged));
    merged.removeIf([&](int bit) {
        return !*bits.mapped([bit](const QList<int> &set) { return set.contains(bit); }).agreed();
    });
    const bool hasLetters = words.any([](const QByteArray &one) { return readFlagWord(one).hasLetters; });
    const bool hasMask = words.any([](const QByteArray &one) { return one.toLongLong() != 0; });
    const int shift = shiftOf(words.ours);
    const auto written = writeFlags(words.ours, merged, hasLetters && !isMaskOnly(column), shift);
    if (!written || readFlags(*written, shiftOf(*written)) != merged
        || (hasLetters && hasMask && vocabulary.doubtsLetters(column, words.ours)))
        return {words.ours, words.theirs};
    return {*written, *written};
}

Piece fillerPiece(const QByteArray &bytes, const QByteArray &slot, qint64 rank = 0)
{
    return {.bytes = bytes,
            .slot = slot,
            .rank = rank,
            .blend = changes::blendLines,
            .label = Tr::tr("Comments and layout"),
            .read = [](const QByteArray &text) { return toText(text.simplified()); }};
}

QByteArray wordsOf(const Record &record, const Cell &cell)
{
    return cell.range().in(record.bytes()).toByteArray().simplified();
}

/// Cuts one record. It is copied into the pieces, which call it only if both sides changed them.
class RecordCutter
{
public:
    RecordCutter(const World &world, const WorldFile &file, int index)
        : m_world(&world), m_file(&file), m_index(index)
    {
    }

    /// `begin` may lie before the record, at comments that belong to none.
    QList<Piece> blocks(qsizetype begin) const
    {
        const Record own = record();
        const QList<FieldPath> paths = pathsOf(own);
        QList<Piece> parts;
        for (qsizetype index = 0; index < std::ssize(own.blocks()); ++index) {
            const Block &block = own.blocks()[index];
            const qsizetype end =
                index + 1 < std::ssize(own.blocks()) ? own.blocks()[index + 1].begin : own.range().end;
            Piece &piece = parts.emplaceBack(Piece{.bytes = bytesIn(own.bytes(), {begin, end})});
            piece.cut = [*this, &block, range = ByteRange{std::exchange(begin, end), end}] {
                return values(block, range);
            };
            identify(piece, block);
            const auto isOfBlock = [&](const FieldPath &path) {
                return path.shape == FieldPath::Vnums ? path.part == block.part
                       : block.part == Part::Spec     ? path.cell == &own.cellsIn(block).front()
                                                  : path.shape == FieldPath::Group && path.block == &block;
            };
            if (const auto path = std::ranges::find_if(paths, isOfBlock); path != paths.end()) {
                piece.field = path->name;
                piece.label = labelOf(*path);
                if (block.part == Part::Exit || path->shape == FieldPath::Vnums)
                    piece.read = [*this, &block](const QByteArray &) { return shown(block); };
            }
        }
        return parts;
    }

private:
    Record record() const { return (*m_file)[m_index]; }

    QString shown(const Cell &cell) const
    {
        return cell.column->type == Column::Vnum && vnumIn(cell) >= 0
                   ? nameAndVnum(*m_world, cell.column->target, vnumIn(cell))
                   : readableValue(*m_world, record(), cell);
    }

    QString shown(const Block &block) const
    {
        QStringList lines;
        for (const Cell &cell : record().cellsIn(block)) {
            if (const QString text = shown(cell).trimmed(); !text.isEmpty())
                lines.append(cell.column->label ? u"%1: %2"_s.arg(Tr::tr(cell.column->label), text) : text);
        }
        return lines.join(u'\n');
    }

    /// Ranks follow the order in which the server writes a record.
    void identify(Piece &piece, const Block &block) const
    {
        const auto cells = record().cellsIn(block);
        const QByteArray part = QByteArray::number(int(block.part));
        piece.rank = block.part == Part::Main      ? 0
                     : block.part == Part::Exit    ? 1 + block.number
                     : block.part == Part::Trigger ? 3000
                     : block.part == Part::End     ? 2000
                                                   : 1000 + int(block.part);
        if (block.part == Part::Main || block.part == Part::Exit || block.part == Part::End
            || cells.empty()) {
            piece.slot = part + ' ' + QByteArray::number(block.number);
        } else if (block.part == Part::Spec) {
            piece.slot = cells.front().column->key;
        } else {
            // These may repeat, and any of their values may be what was edited.
            piece.kin = part;
            piece.clues = {part + wordsOf(record(), cells.front()), part + wordsOf(record(), cells.back())};
            if (block.part == Part::Extra)
                piece.claim = piece.clues.first();
        }
    }

    QList<Piece> values(const Block &block, ByteRange range) const
    {
        const Record own = record();
        const QList<FieldPath> paths = valuePathsOf(own);
        QList<Piece> parts;
        for (const Cell &cell : own.cellsIn(block)) {
            Piece value = valueOf(cell);
            if (const auto path = std::ranges::find(paths, &cell, &FieldPath::cell); path != paths.end()) {
                value.field = path->name;
                value.label = labelOf(*path);
            }
            // A value that may be left out comes and goes with the space before it.
            const Piece gap = fillerPiece(bytesIn(own.bytes(), {range.begin, cell.begin}), "gap");
            parts.append({.bytes = bytesIn(own.bytes(), {std::exchange(range.begin, cell.end), cell.end}),
                          .slot = cell.column->array ? cell.column->array : cell.column->key,
                          .meaning = value.meaning,
                          .cut = [gap, value] { return QList{gap, value}; },
                          .field = value.field,
                          .label = value.label});
        }
        return parts << fillerPiece(bytesIn(own.bytes(), range), "end");
    }

    Piece valueOf(const Cell &cell) const
    {
        const Column *column = cell.column;
        Piece piece{.bytes = bytesIn(m_file->bytes(), cell.range()),
                    .slot = "value",
                    .meaning = QByteArray(column->key) + ' ' + column->label};
        if (column->type == Column::Prose) {
            piece.blend = changes::proseBlend(readProse, writeProse);
            piece.read = readProse;
        } else if (column->type == Column::Script || column == &column::unknown) {
            piece.blend = changes::blendLines;
        } else if (column->type == Column::Flags) {
            piece.blend = [world = m_world, column](const Versions<QByteArray> &words) {
                return blendFlags(vocabularyOf(*world), *column, words);
            };
        } else if (column->type == Column::Choice || column->type == Column::Vnum) {
            piece.read = [*this, &cell](const QByteArray &) { return shown(cell); };
        }
        return piece;
    }

    const World *m_world;
    const WorldFile *m_file;
    int m_index;
};

QByteArray numbersOf(const Record &reset, std::initializer_list<const Column *> columns)
{
    QByteArray numbers;
    for (const Column *column : columns)
        numbers += ' ' + (reset.find(*column) ? QByteArray::number(reset.number(*column)) : QByteArray());
    return numbers;
}

/// A reset is known by what it does, and first of all where.
void identifyReset(Piece &piece, const Record &reset)
{
    const Cell *thing = thingLoadedBy(reset);
    const QByteArray what = (thing ? QByteArray(thing->column->key) : QByteArray(1, reset.letter()))
                            + numbersOf(reset, {&reset::mob, &reset::object, &reset::script});
    const QByteArray where = numbersOf(reset, {&reset::room, &reset::direction, &reset::container});
    piece.clues = {what + where};
    if (reset.letter() == 'D')
        piece.claim = what + where;
    else
        piece.clues.append(what);
    if (reset.letter() == 'E')
        piece.claim = 'E' + numbersOf(reset, {&reset::slot});
    if (thing)
        piece.subject = toText(what);
}

bool addsToLastReset(const Record &reset)
{
    return reset.number(reset::chained) != 0 || QByteArrayView("GEPTV").contains(reset.letter());
}

Piece recordPiece(const World &world, const WorldFile &file, int index, qsizetype begin)
{
    const Record record = file[index];
    Piece piece{.bytes = bytesIn(file.bytes(), {begin, record.range().end}),
                .cut = [cutter = RecordCutter(world, file, index), begin] { return cutter.blocks(begin); },
                .record = index,
                .records = 1};
    if (record.kind() == Kind::Reset) {
        identifyReset(piece, record);
    } else {
        piece.slot = record.kind() == Kind::Zone ? "header" : '#' + file.key(index).toUtf8();
        piece.rank = record.kind() == Kind::Zone ? 0 : record.writtenVnum();
    }
    return piece;
}

/// The resets from `first` to `end`, which only work together.
Piece chainPiece(const World &world, const WorldFile &file, int first, int end)
{
    const auto linePiece = [&world, &file](int index) {
        return recordPiece(world, file, index, file.range(index - 1).end);
    };
    Piece chain = linePiece(first);
    chain.bytes = bytesIn(file.bytes(), {file.range(first - 1).end, file.range(end - 1).end});
    chain.records = end - first;
    chain.hasSubjects = true;
    chain.cut = [linePiece, first, end] {
        QList<Piece> lines;
        for (int index = first; index < end; ++index)
            lines.append(linePiece(index));
        lines.first().slot = "first";
        lines.first().subject.clear();
        return lines;
    };
    // Of several chains that load one thing in one room, what else they load tells which is which.
    QByteArray load;
    for (int index = first + 1; index < end; ++index)
        load += numbersOf(file[index], {&reset::mob, &reset::object});
    chain.clues = QByteArrayList{chain.clues.first() + load, chain.clues.last() + load} + chain.clues;
    return chain;
}

QList<Piece> cutRecords(const World &world, const WorldFile &file)
{
    qsizetype at = file.size() > 0 ? file.range(0).begin : file.reading().end;
    QList<Piece> parts{fillerPiece(bytesIn(file.bytes(), {0, at}), "head", -2)};
    for (int index = 0, end = 1; index < file.size(); index = end++) {
        const bool isReset = file[index].kind() == Kind::Reset && index > 0;
        while (isReset && end < file.size() && addsToLastReset(file[end]))
            ++end;
        parts.append(isReset ? chainPiece(world, file, index, end) : recordPiece(world, file, index, at));
        at = file.range(end - 1).end;
    }
    return parts << fillerPiece(bytesIn(file.bytes(), {at, file.bytes().size()}), "tail", lastRank);
}

QList<Piece> cutIndex(const QByteArray &bytes)
{
    QList<Piece> lines;
    for (qsizetype at = 0; at < bytes.size(); at = lineFrom(bytes, at).next) {
        const QByteArray line = bytesIn(bytes, {at, lineFrom(bytes, at).next});
        const auto number = Scanner(line).number();
        lines.append(
            {.bytes = line, .slot = ':' + line.simplified(), .rank = number ? number->value : lastRank});
    }
    return lines;
}

} // namespace

Piece cutFile(const World &world, const WorldFile &file)
{
    return {.bytes = file.bytes(),
            .cut =
                [&world, &file] {
                    return file.kind() == Kind::Listing ? cutIndex(file.bytes()) : cutRecords(world, file);
                },
            .hasSubjects = file.kind() == Kind::Zone};
}

const Cell *thingLoadedBy(const Record &reset)
{
    if (!reset.find(reset::limit))
        return nullptr;
    return reset.letter() == 'M' ? reset.find(reset::mob) : reset.find(reset::object);
}

} // namespace wj::circle
