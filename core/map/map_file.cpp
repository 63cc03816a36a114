#include "core/map/map_file.h"

#include <QSet>
#include <QtEndian>

#include <algorithm>
#include <ranges>

namespace wj {
namespace {

constexpr QByteArrayView blockOpener("<autonomy>");
constexpr QByteArrayView blockCloser("</autonomy>");

/// Tests eight bytes at a time: on a large map this is most of the reading.
bool isAscii(QByteArrayView text)
{
    quint64 bits = 0;
    qsizetype at = 0;
    for (; at + 8 <= text.size(); at += 8)
        bits |= qFromUnaligned<quint64>(text.data() + at);
    for (; at < text.size(); ++at)
        bits |= uchar(text[at]);
    return (bits & 0x8080808080808080) == 0;
}

MapLine::Kind kindOf(QByteArrayView text)
{
    const bool isPlain = isAscii(text) && !text.contains('\r') && !text.contains('<');
    const QByteArray cleaned = isPlain ? QByteArray() : text.toByteArray().replace('\r', "");
    if (!isPlain)
        text = cleaned;
    if (text.isEmpty())
        return MapLine::Skipped;
    if (text.startsWith("//"))
        return MapLine::Comment;
    if (text.startsWith(blockOpener))
        return MapLine::BlockOpener;
    if (text.startsWith(blockCloser))
        return MapLine::BlockCloser;
    if (text.sliced(contentStart(text)).startsWith('<'))
        return MapLine::Heading;
    return isPlain ? MapLine::PlainRow : MapLine::OtherRow;
}

QList<MapLine> splitLines(QByteArrayView bytes, ByteRange range)
{
    QList<MapLine> lines;
    for (qsizetype at = range.begin; at < range.end;) {
        const Line line = lineFrom(bytes, at);
        lines.append({qint32(at), qint32(line.end), kindOf(line.in(bytes))});
        at = line.next;
    }
    return lines;
}

/// The game's first pass notes every `<z>`, in comments and rows too.
void noteHeight(QByteArrayView bytes, const MapLine &line, int &z)
{
    if (line.kind != MapLine::PlainRow)
        z = tagNumber(line.range().in(bytes), 'z').value_or(z);
}

/// Marks the block that opens at `first` and returns its last line. Without a closer the game would swallow
/// the rest of the file; here the block ends with its last element, so that the levels below still show.
qsizetype markBlock(QByteArrayView bytes, QList<MapLine> &lines, qsizetype first, qsizetype lastCloser)
{
    const auto belongs = [&](qsizetype i) {
        const QByteArrayView text = lines[i].range().in(bytes).trimmed();
        return first < lastCloser || (text.startsWith('<') && !text.contains("<z>"));
    };
    qsizetype last = first;
    while (last + 1 < lines.size() && belongs(last + 1)) {
        if (lines[++last].kind == MapLine::BlockCloser)
            break;
        lines[last].kind = MapLine::BlockBody;
    }
    return last;
}

QList<MapLine> scanLines(QByteArrayView bytes)
{
    QList<MapLine> lines = splitLines(bytes, {contentStart(bytes), bytes.size()});
    qsizetype lastCloser = lines.size() - 1;
    while (lastCloser >= 0 && lines[lastCloser].kind != MapLine::BlockCloser)
        --lastCloser;
    QSet<int> heightsWithBlock;
    int z = 0;
    bool hasHeader = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        MapLine::Kind &kind = lines[i].kind;
        noteHeight(bytes, lines[i], z);
        if (kind == MapLine::BlockOpener && heightsWithBlock.contains(z)) {
            kind = MapLine::Heading; // the game lifts out only one block for each z
        } else if (kind == MapLine::BlockOpener) {
            heightsWithBlock.insert(z);
            i = markBlock(bytes, lines, i, lastCloser);
        } else if (kind == MapLine::BlockCloser) {
            kind = MapLine::Skipped;
        } else if (lines[i].isRow() && !hasHeader) {
            kind = MapLine::Orphan;
        }
        hasHeader = hasHeader || kind == MapLine::Heading;
    }
    return lines;
}

} // namespace

MapFile::MapFile(QByteArray bytes) : m_bytes(std::move(bytes)), m_lines(scanLines(m_bytes))
{
    assemble();
}

std::optional<MapFile> MapFile::fromLines(QByteArray bytes, QList<MapLine> lines)
{
    qsizetype reached = contentStart(bytes);
    bool hasHeader = false;
    bool hasOpener = false;
    for (const MapLine &line : std::as_const(lines)) {
        hasHeader = hasHeader || line.kind == MapLine::Heading;
        hasOpener = hasOpener || line.kind == MapLine::BlockOpener;
        const bool isInBlock = line.kind == MapLine::BlockBody || line.kind == MapLine::BlockCloser;
        if (line.begin != reached || line.end < line.begin || line.end > bytes.size()
            || line.kind > MapLine::Orphan || (line.isRow() && !hasHeader) || (isInBlock && !hasOpener))
            return std::nullopt;
        const Line ending = lineFrom(bytes, line.end);
        if (ending.end != line.end)
            return std::nullopt;
        reached = ending.next;
    }
    if (reached != bytes.size())
        return std::nullopt;
    MapFile map;
    map.m_bytes = std::move(bytes);
    map.m_lines = std::move(lines);
    map.assemble();
    return map;
}

void MapFile::assemble()
{
    m_parts.clear();
    m_blocks.clear();
    int z = 0;
    for (int i = 0; i < m_lines.size(); ++i) {
        const MapLine &line = m_lines.at(i);
        if (line.kind == MapLine::BlockBody || line.kind == MapLine::BlockCloser) {
            m_blocks.last().lastLine = i;
            m_blocks.last().isClosed = line.kind == MapLine::BlockCloser;
            continue;
        }
        noteHeight(m_bytes, line, z);
        if (line.kind == MapLine::BlockOpener) {
            m_blocks.append({z, i, i, false});
        } else if (line.kind == MapLine::Heading) {
            m_parts.append({i, readHeader(lineText(i))});
        } else if (line.isRow()) {
            const QString decoded =
                line.kind == MapLine::OtherRow ? toText(lineText(i)).remove(u'\r') : QString();
            const int width = int((decoded.isNull() ? line.range().size() : decoded.size()) + 1) / 2;
            m_parts.last().rows.append({i, width, decoded});
            m_parts.last().width = std::max(m_parts.last().width, width);
        }
    }
}

bool MapFile::rescanRows(ByteRange touched, qsizetype growth)
{
    const auto isPlainRow = [](const MapLine &line) { return line.kind == MapLine::PlainRow; };
    const int first = lineAt(touched.begin);
    const int last = lineAt(touched.end);
    if (first < 0 || touched.end > m_lines[last].end
        || !std::all_of(m_lines.begin() + first, m_lines.begin() + last + 1, isPlainRow)
        || !std::ranges::all_of(m_blocks, &AutonomyBlock::isClosed))
        return false;
    const qsizetype end = last + 1 < m_lines.size() ? m_lines[last + 1].begin + growth : m_bytes.size();
    const QList<MapLine> fresh = splitLines(m_bytes, {m_lines[first].begin, end});
    if (!std::ranges::all_of(fresh, isPlainRow))
        return false;
    for (MapLine &later : std::span(m_lines).subspan(last + 1)) {
        later.begin += qint32(growth);
        later.end += qint32(growth);
    }
    m_lines = m_lines.first(first) + fresh + m_lines.sliced(last + 1);
    return true;
}

Splices MapFile::apply(const Splices &splices)
{
    if (splices.isEmpty())
        return {};
    const qsizetype oldSize = m_bytes.size();
    const Splices inverse = applySplices(m_bytes, splices);
    if (!rescanRows(spanOf(splices), m_bytes.size() - oldSize))
        m_lines = scanLines(m_bytes);
    assemble();
    return inverse;
}

ByteRange MapFile::linesRange(int first, int last) const
{
    const auto startOf = [this](int line) {
        return line < m_lines.size() ? m_lines[line].begin : m_bytes.size();
    };
    return {startOf(first), startOf(last + 1)};
}

int MapFile::lineAt(qsizetype offset) const
{
    return int(std::ranges::upper_bound(m_lines, offset, {}, &MapLine::begin) - m_lines.begin()) - 1;
}

int MapFile::firstLineOf(qsizetype part) const
{
    if (part == m_parts.size())
        return int(m_lines.size());
    int line = m_parts[part].line;
    while (line > 0 && m_lines[line - 1].kind == MapLine::Comment)
        --line;
    return line;
}

QString MapFile::rowText(const MapRow &row) const
{
    return row.decoded.isNull() ? QString::fromLatin1(lineText(row.line)) : row.decoded;
}

void MapFile::readRow(const MapRow &row, int column, std::span<Glyph> out) const
{
    const auto read = [&](const auto *text, qsizetype length) {
        if (out.empty())
            return;
        const auto *pairs = text + column * 2;
        const qsizetype whole = std::min<qsizetype>(std::ssize(out), length / 2 - column);
        for (qsizetype cell = 0; cell < whole; ++cell)
            out[cell] = {pairs[2 * cell], pairs[2 * cell + 1]};
        // A row may end in half a cell.
        if (whole < std::ssize(out))
            out[whole] = {pairs[2 * whole], u' '};
    };
    if (const QByteArrayView text = lineText(row.line); row.decoded.isNull())
        read(reinterpret_cast<const uchar *>(text.data()), text.size());
    else
        read(QStringView(row.decoded).utf16(), row.decoded.size());
}

QList<int> MapFile::heights() const
{
    QList<int> heights = mapped(m_parts, [](const MapPart &part) { return part.header.z; });
    std::ranges::sort(heights, std::greater());
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    return heights;
}

Level MapFile::level(int z) const
{
    return {*this, z};
}

const AutonomyBlock *MapFile::blockOf(int z) const
{
    const auto found = std::ranges::find(m_blocks, z, &AutonomyBlock::z);
    return found == m_blocks.end() ? nullptr : &*found;
}

qint64 MapFile::cellCount() const
{
    qint64 count = 0;
    std::vector<Glyph> cells;
    for (const MapPart &part : m_parts) {
        for (const MapRow &row : part.rows) {
            cells.resize(row.width);
            readRow(row, 0, cells);
            count += row.width - std::ranges::count(cells, voidGlyph);
        }
    }
    return count;
}

std::optional<MapPosition> MapFile::positionAt(qsizetype offset) const
{
    if (m_parts.isEmpty())
        return std::nullopt;
    const int line = lineAt(offset);
    const auto after = std::ranges::upper_bound(m_parts, line, {}, &MapPart::line);
    const MapPart &part = after == m_parts.begin() ? *after : *(after - 1);
    QPoint cell = part.bounds().topLeft();
    if (const auto row = std::ranges::lower_bound(part.rows, line, {}, &MapRow::line);
        row != part.rows.end() && row->line == line) {
        const qsizetype column =
            toText(ByteRange{m_lines[line].begin, offset}.in(m_bytes)).remove(u'\r').size() / 2;
        cell += QPoint(std::min(int(column), row->width - 1), int(row - part.rows.begin()));
    }
    return MapPosition{cell, part.header.z};
}

std::optional<ByteRange> MapFile::rangeOf(MapPosition position) const
{
    const int index = level(position.z).partAt(position.cell);
    if (index < 0)
        return std::nullopt;
    const QPoint inside = position.cell - m_parts[index].bounds().topLeft();
    const int line = m_parts[index].rows[inside.y()].line;
    const auto offsetOf = [&](int column) {
        return m_lines[line].begin + byteLengthOf(lineText(line), column * 2);
    };
    return ByteRange{offsetOf(inside.x()), offsetOf(inside.x() + 1)};
}

Level::Level(const MapFile &map, int z) : m_map(&map), m_z(z)
{
    for (int i = 0; i < map.parts().size(); ++i) {
        if (const MapPart &part = map.parts()[i]; part.header.z == z) {
            m_parts.append(i);
            m_bounds |= part.bounds();
        }
    }
}

int Level::partAt(QPoint cell) const
{
    for (const int index : m_parts) {
        const MapPart &part = m_map->parts()[index];
        if (part.bounds().contains(cell)
            && cell.x() - part.header.x < part.rows[cell.y() - part.header.y].width)
            return index;
    }
    return -1;
}

Glyph Level::at(QPoint cell) const
{
    Glyph glyph;
    readRow(cell, {&glyph, 1});
    return glyph;
}

void Level::readRow(QPoint start, std::span<Glyph> out) const
{
    std::ranges::fill(out, Glyph());
    // Backwards, so that where parts overlap the first one shows, as in partAt().
    for (const int index : m_parts | std::views::reverse) {
        const MapPart &part = m_map->parts()[index];
        const int y = start.y() - part.header.y;
        if (y < 0 || y >= part.rows.size())
            continue;
        const int from = std::max(start.x(), part.header.x);
        const int to = std::min(start.x() + int(out.size()), part.header.x + part.rows[y].width);
        if (from < to)
            m_map->readRow(part.rows[y], from - part.header.x, out.subspan(from - start.x(), to - from));
    }
}

} // namespace wj
