#include "core/map/merge.h"

#include "core/map/faults.h"
#include "core/map/header_edits.h"

#include <QHash>

namespace wj {
namespace {

/// The text of one part of a level, cut by what each line is.
struct CutPart
{
    QByteArray whole;
    QByteArray comments; ///< directly above the header
    QByteArray header;
    QByteArray lead; ///< between the header and the first row
    QPoint origin;
    QByteArrayList rows;           ///< with their endings
    QHash<int, QByteArray> breaks; ///< the other lines above the row at each y
    QByteArray trail;

    int bottom() const { return origin.y() + int(rows.size()); }
    /// Empty if there is none.
    QByteArray row(int y) const { return rows.value(y - origin.y()); }
};

struct CutMap
{
    QByteArray head;
    QByteArrayList keys;
    QHash<QByteArray, CutPart> parts;
    QHash<int, int> partsAt;
};

int firstLineOfPart(const MapFile &map, qsizetype part)
{
    if (part == map.parts().size())
        return int(map.lines().size());
    int line = map.parts()[part].line;
    // Comments at the top speak of the whole file.
    while (part > 0 && map.lines()[line - 1].kind == MapLine::Comment)
        --line;
    return line;
}

CutMap cutMap(const QByteArray &bytes)
{
    const MapFile map(bytes);
    int next = 0;
    const auto takeLinesBefore = [&](int end) {
        return map.linesRange(std::exchange(next, end), end - 1).in(bytes).toByteArray();
    };
    CutMap cut{takeLinesBefore(firstLineOfPart(map, 0))};
    for (qsizetype index = 0; index < map.parts().size(); ++index) {
        const MapPart &part = map.parts()[index];
        const int end = firstLineOfPart(map, index + 1);
        CutPart text{map.linesRange(next, end - 1).in(bytes).toByteArray()};
        text.origin = {part.header.x, part.header.y};
        text.comments = takeLinesBefore(part.line);
        text.header = takeLinesBefore(part.line + 1);
        text.lead = takeLinesBefore(part.rows.isEmpty() ? end : part.rows.first().line);
        for (const MapRow &row : part.rows) {
            if (row.line > next)
                text.breaks.insert(text.bottom(), takeLinesBefore(row.line));
            text.rows.append(takeLinesBefore(row.line + 1));
        }
        text.trail = takeLinesBefore(end);
        cut.keys.append(QByteArray::number(part.header.z) + ' '
                        + QByteArray::number(++cut.partsAt[part.header.z]));
        cut.parts.insert(cut.keys.last(), text);
    }
    return cut;
}

/// The bytes of a row's cells, as views into its line.
class RowCells
{
public:
    RowCells(const CutPart &part, int y) : m_line(part.row(y)), m_left(part.origin.x())
    {
        QByteArrayView rest = lineFrom(m_line, 0).in(m_line);
        while (!rest.isEmpty()) {
            m_cells.append(rest.first(byteLengthOf(rest, 2)));
            rest = rest.sliced(m_cells.last().size());
        }
    }

    int left() const { return m_left; }
    int end() const { return m_left + int(m_cells.size()); }
    bool exists() const { return !m_line.isEmpty(); }
    bool endsInHalfCell() const { return !m_cells.isEmpty() && toText(m_cells.last()).size() == 1; }
    /// A stray CR takes no column, and a character of four bytes takes two and may straddle cells.
    bool isRegular() const
    {
        return std::ranges::none_of(lineFrom(m_line, 0).in(m_line),
                                    [](char byte) { return byte == '\r' || uchar(byte) >= 0xF0; });
    }
    /// Void where there is no cell, as growing a level cannot tell the two apart.
    QByteArray at(int x) const
    {
        QByteArray cell = m_cells.value(x - m_left).toByteArray();
        return cell.append(x + 1 == end() || cell.isEmpty() ? 2 - toText(cell).size() : 0, ' ');
    }

private:
    QByteArray m_line;
    int m_left;
    QList<QByteArrayView> m_cells;
};

Versions<RowCells> rowsAt(const Versions<CutPart> &parts, int y)
{
    return parts.mapped([y](const CutPart &part) { return RowCells(part, y); });
}

/// An edge that both sides moved goes wherever leaves more room.
int mergedLowEdge(const Versions<int> &edge)
{
    return edge.agreed().value_or(std::min(edge.ours, edge.theirs));
}

int mergedHighEdge(const Versions<int> &edge)
{
    return edge.agreed().value_or(std::max(edge.ours, edge.theirs));
}

/// Whether the side moved its cells along with its origin, rather than growing or cropping round them.
bool isMoved(const CutPart &base, const CutPart &side)
{
    const QPoint shift = side.origin - base.origin;
    qint64 lead = 0;
    for (int y = base.origin.y(); y < base.bottom() && !shift.isNull(); ++y) {
        const RowCells old(base, y);
        const RowCells inPlace(side, y);
        const RowCells moved(side, y + shift.y());
        for (int x = old.left(); x < old.end(); ++x)
            lead += int(moved.at(x + shift.x()) == old.at(x)) - int(inPlace.at(x) == old.at(x));
    }
    return lead > 0;
}

std::optional<QByteArray> withHeader(const QByteArray &line, const Header &wanted)
{
    MapFile map(line);
    const auto splices = map.parts().size() == 1 ? setHeader(map, 0, wanted) : refuse({});
    if (!splices)
        return std::nullopt;
    map.apply(*splices);
    return map.bytes();
}

std::optional<Header> mergedItems(const Versions<Header> &headers)
{
    const auto name = headers.mapped(&Header::name).agreed();
    const auto forest = headers.mapped(&Header::forest).agreed();
    const auto light = headers.mapped(&Header::light).agreed();
    const auto alignment = headers.mapped(&Header::alignment).agreed();
    if (!name || !forest || !light || !alignment)
        return std::nullopt;
    Header merged{headers.ours.z, headers.ours.x, headers.ours.y, *name, *forest, *light, {}, *alignment};
    for (const HeaderFlag &flag : headerFlags()) {
        if (*headers.mapped([&](const Header &header) { return header.has(flag.name); }).agreed())
            merged.flags.append(flag.name);
    }
    return merged;
}

/// `lines` have one origin already.
void appendHeader(Merged &merged, const Versions<QByteArray> &lines)
{
    const auto headers =
        lines.mapped([](const QByteArray &line) { return readHeader(lineFrom(line, 0).in(line)); });
    const auto wanted = lines.agreed() ? std::nullopt : mergedItems(headers);
    std::optional<QByteArray> line;
    // One side's line is kept, if the other changed only items that can be made again in it.
    if (wanted && withHeader(lines.base, headers.theirs) == lines.theirs)
        line = withHeader(lines.ours, *wanted);
    else if (wanted && withHeader(lines.base, headers.ours) == lines.ours)
        line = withHeader(lines.theirs, *wanted);
    if (line)
        merged.bytes += *line;
    else
        merged.appendWhole(lines);
}

/// Merges one part that all three versions have. It gives up where cells would be lost or misplaced.
class PartMerger
{
public:
    explicit PartMerger(const Versions<CutPart> &parts)
        : m_parts(parts),
          m_origin(mergedLowEdge(parts.mapped([](const CutPart &part) { return part.origin.x(); })),
                   mergedLowEdge(parts.mapped([](const CutPart &part) { return part.origin.y(); }))),
          m_bottom(mergedHighEdge(parts.mapped(&CutPart::bottom)))
    {
    }

    std::optional<Merged> run()
    {
        const auto headers = m_parts.mapped([this](const CutPart &part) {
            Header moved = readHeader(lineFrom(part.header, 0).in(part.header));
            moved.x = m_origin.x();
            moved.y = m_origin.y();
            return withHeader(part.header, moved).value_or(QByteArray());
        });
        if (headers.any(&QByteArray::isEmpty))
            return std::nullopt;
        m_merged.appendByLines(m_parts.mapped(&CutPart::comments));
        appendHeader(m_merged, headers);
        m_merged.appendByLines(m_parts.mapped(&CutPart::lead));
        if (!appendRows())
            return std::nullopt;
        m_merged.appendByLines(m_parts.mapped(&CutPart::trail));
        return m_merged;
    }

private:
    bool appendRows()
    {
        const auto &[base, ours, theirs] = m_parts;
        const auto hasBaseRows = [&base](const CutPart &side) {
            return side.origin == base.origin && side.rows == base.rows && side.breaks == base.breaks;
        };
        if (hasBaseRows(ours) || hasBaseRows(theirs)) {
            const CutPart &changed = hasBaseRows(ours) ? theirs : ours;
            for (int y = changed.origin.y(); y < changed.bottom(); ++y)
                m_merged.bytes += changed.breaks.value(y) + changed.row(y);
            return true;
        }
        // Paint on one side may be meant for the old place or the new.
        if (isMoved(base, ours) || isMoved(base, theirs))
            return false;
        for (int y = std::min(ours.origin.y(), theirs.origin.y());
             y < std::max(ours.bottom(), theirs.bottom()); ++y) {
            m_merged.appendByLines(m_parts.mapped([y](const CutPart &part) { return part.breaks.value(y); }));
            if (!appendRow(y))
                return false;
        }
        return true;
    }

    bool appendRow(int y)
    {
        const bool isKept = y >= m_origin.y() && y < m_bottom;
        const auto lines = m_parts.mapped([y](const CutPart &part) { return part.row(y); });
        const bool isAligned =
            !m_parts.any([this](const CutPart &part) { return part.origin.x() != m_origin.x(); });
        if (const auto line = lines.agreed(); isKept && isAligned && line && !line->isEmpty()) {
            m_merged.bytes += *line;
            return true;
        }
        const Versions<RowCells> rows = rowsAt(m_parts, y);
        if (rows.any([](const RowCells &row) { return !row.isRegular(); }))
            return false;
        const int end = mergedHighEdge(
            rows.mapped([this](const RowCells &row) { return row.exists() ? row.end() : m_origin.x(); }));
        QByteArray ours;
        QByteArray theirs;
        for (int x = std::min(rows.ours.left(), rows.theirs.left());
             x < std::max(rows.ours.end(), rows.theirs.end()); ++x) {
            const Versions<QByteArray> cell = rows.mapped([x](const RowCells &row) { return row.at(x); });
            if (isKept && x >= m_origin.x() && x < end) {
                ours += cell.agreed().value_or(cell.ours);
                theirs += cell.agreed().value_or(cell.theirs);
            } else if (cell.agreed() != "  ") {
                return false;
            }
        }
        if (ours == theirs && ours.endsWith(' ') && *rows.mapped(&RowCells::endsInHalfCell).agreed()) {
            ours.chop(1);
            theirs.chop(1);
        }
        return !isKept
               || appendCells(ours, theirs,
                              lineEndingNear(lines.ours.isEmpty() ? m_parts.ours.header : lines.ours, 0));
    }

    bool appendCells(const QByteArray &ours, const QByteArray &theirs, const QByteArray &ending)
    {
        if (ours != theirs)
            m_merged.appendConflict(ours + ending, theirs + ending);
        else
            m_merged.bytes +=
                (ours.isEmpty() ? "  " : ours) + ending; // an empty line would not count as a row
        return !ours.startsWith("//") && !ours.startsWith('<') && !ours.contains("<z>");
    }

    const Versions<CutPart> &m_parts;
    QPoint m_origin;
    int m_bottom;
    Merged m_merged;
};

/// The parts of a level are known by their order, which says nothing once a side has added or removed one.
bool canTellPartsApart(const Versions<CutMap> &maps, int z)
{
    const auto counts = maps.mapped([z](const CutMap &map) { return map.partsAt.value(z); });
    return counts.ours == counts.base && counts.theirs == counts.base;
}

/// Two sound changes can add up to a map that the game cannot load.
bool gainsOverlap(const Merged &merged, const Versions<QByteArray> &texts)
{
    const auto hasOverlap = [](const QByteArray &bytes) {
        const MapFile map(bytes);
        return std::ranges::any_of(map.heights(), [&](int z) { return overlapIn(map, z).has_value(); });
    };
    return merged.conflicts == 0 && hasOverlap(merged.bytes) && !texts.any(hasOverlap);
}

Merged mergeLevels(const Versions<QByteArray> &texts)
{
    const Versions<CutMap> maps = texts.mapped(cutMap);
    const auto order = mergedOrder(maps.mapped(&CutMap::keys));
    Merged merged;
    merged.appendByLines(maps.mapped(&CutMap::head));
    for (const QByteArray &key : order.value_or(QByteArrayList())) {
        const auto parts = maps.mapped([&](const CutMap &map) { return map.parts.value(key); });
        const Versions<QByteArray> wholes = parts.mapped(&CutPart::whole);
        const bool isMergeable = !wholes.agreed() && canTellPartsApart(maps, key.split(' ').first().toInt());
        if (const auto byCell = isMergeable ? PartMerger(parts).run() : std::nullopt)
            merged.append(*byCell);
        else
            merged.appendWhole(wholes);
    }
    if (!order || gainsOverlap(merged, texts)) {
        merged = {};
        merged.appendWhole(texts);
    }
    return merged;
}

} // namespace

Merged mergeMaps(const Versions<QByteArray> &files)
{
    return mergeTidied(files, mergeLevels);
}

} // namespace wj
