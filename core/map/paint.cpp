#include "core/map/paint.h"

#include "core/map/faults.h"
#include "core/map/header_edits.h"
#include "core/map/legend.h"
#include "core/text/limits.h"
#include "core/text/merge.h"

#include <algorithm>

namespace wj {
namespace {

Result<void> checkGlyphs(const Cells &cells, const Legend &legend)
{
    const auto isPlain = [](char16_t unit) { return unit >= u' ' && unit <= u'~'; };
    for (const auto &[y, run] : cells.rows()) {
        for (const Glyph glyph : run.glyphs) {
            if (glyph.exists() && !(isPlain(glyph.first) && isPlain(glyph.second)))
                return refuse(
                    Tr::tr("“%1” cannot be painted: a cell is two plain ASCII characters, with no tab.")
                        .arg(printable(glyph.text())));
            if (legend.isFatal(glyph))
                return refuse(Tr::tr("“%1” would stop the game loading this map. Follow * with another *, t, "
                                     "O or a digit.")
                                  .arg(glyph.text()));
        }
    }
    return {};
}

QByteArray paintPlainRow(QByteArray row, int column, std::span<const Glyph> glyphs)
{
    const qsizetype oldSize = row.size();
    const qsizetype end = (column + qsizetype(glyphs.size())) * 2;
    if (end > oldSize)
        row.resize(end, ' ');
    char *out = row.data() + column * 2;
    for (const Glyph glyph : glyphs) {
        if (glyph.exists()) {
            out[0] = char(glyph.first);
            out[1] = char(glyph.second);
        }
        out += 2;
    }
    // Repainting the half cell that ends an odd row with what it reads as is no change.
    if (end == oldSize + 1 && row.endsWith(' '))
        row.chop(1);
    return row;
}

/// Columns are UTF-16 units and CRs take none, so such a row is copied one character at a time.
Result<QByteArray> paintOtherRow(QByteArrayView row, int column, std::span<const Glyph> glyphs)
{
    const auto paintAt = [&](int unit) {
        const int index = unit / 2 - column;
        const Glyph glyph = index >= 0 && index < std::ssize(glyphs) ? glyphs[index] : Glyph();
        return glyph.exists() ? char(unit % 2 == 0 ? glyph.first : glyph.second) : '\0';
    };
    QByteArray painted;
    int unit = 0;
    while (!row.isEmpty()) {
        const QByteArrayView character = row.first(byteLengthOf(row, 1));
        row = row.sliced(character.size());
        const int units = character == "\r" ? 0 : character.size() == 4 ? 2 : 1;
        if (units == 2 && (paintAt(unit) == 0) != (paintAt(unit + 1) == 0))
            return refuse(Tr::tr("“%1” straddles two cells. Paint both at once.").arg(toText(character)));
        if (units == 0 || paintAt(unit) == 0)
            painted += character;
        for (const int end = unit + units; unit < end; ++unit)
            painted += paintAt(unit) == 0 ? QByteArray() : QByteArray(1, paintAt(unit));
    }
    for (; unit < (column + std::ssize(glyphs)) * 2; ++unit)
        painted += paintAt(unit) == 0 ? ' ' : paintAt(unit);
    return painted;
}

/// Paints cells into one part, growing it as needed.
class PartPainter
{
public:
    PartPainter(const MapFile &map, int index, const Cells &cells)
        : m_map(map), m_index(index), m_part(map.parts()[index]), m_cells(cells), m_box(cells.bounds()),
          m_left(std::min(m_box.left(), m_part.header.x)), m_top(std::min(m_box.top(), m_part.header.y))
    {
    }

    Result<Splices> run()
    {
        const int bottom = m_part.header.y + int(m_part.rows.size());
        const qint64 width = qint64(std::max(m_box.right(), m_part.bounds().right())) - m_left + 1;
        const qint64 height = qint64(std::max(m_box.bottom() + 1, bottom)) - m_top;
        if (std::min(m_left, m_top) < std::numeric_limits<qint16>::min())
            return refuse(Tr::tr("A level cannot start west or north of -32768."));
        if (width > limits::levelCells / height)
            return refuse(
                Tr::tr("The level would grow past %L1 cells. Paint nearer to it.").arg(limits::levelCells));

        moveOffset();
        const int firstLine = m_part.rows.isEmpty() ? lineAfterHeading() : m_part.rows.first().line;
        QByteArray above = newRows(m_top, m_part.header.y);
        if (m_part.rows.isEmpty())
            above += newRows(bottom, m_box.bottom() + 1);
        insert(firstLine, above);
        for (int y = m_part.header.y; const MapRow &row : m_part.rows)
            repaint(row, y++);
        if (!m_part.rows.isEmpty())
            insert(m_part.rows.last().line + 1, newRows(bottom, m_box.bottom() + 1));
        return m_outcome.transform([this] { return m_splices; });
    }

private:
    void note(const Result<void> &outcome)
    {
        m_outcome = m_outcome.and_then([&] { return outcome; });
    }

    void moveOffset()
    {
        Header moved = m_part.header;
        moved.x = m_left;
        moved.y = m_top;
        note(setHeader(m_map, m_index, moved).transform([this](const Splices &splices) {
            m_splices += splices;
        }));
    }

    int lineAfterHeading() const
    {
        const auto block = std::ranges::find(m_map.blocks(), m_part.line + 1, &AutonomyBlock::firstLine);
        return (block == m_map.blocks().end() ? m_part.line : block->lastLine) + 1;
    }

    QByteArray newRows(int from, int to)
    {
        const QByteArray ending = lineEndingNear(m_map.bytes(), m_map.lines()[m_part.line].begin);
        QByteArray lines;
        for (int y = from; y < to; ++y) {
            QByteArray row = "  "; // an empty line would not count as a row
            if (const auto run = m_cells.rows().find(y); run != m_cells.rows().end())
                row = paintPlainRow(row, run->second.x - m_left, run->second.glyphs);
            note(checkRow(row, y));
            lines += row + ending;
        }
        return lines;
    }

    void insert(int line, const QByteArray &rows)
    {
        if (!rows.isEmpty())
            m_splices.append(insertLines(m_map.bytes(), m_map.linesRange(line, line).begin, rows));
    }

    void repaint(const MapRow &row, int y)
    {
        const auto run = m_cells.rows().find(y);
        if (run == m_cells.rows().end() && m_left == m_part.header.x)
            return;
        QByteArray text = QByteArray((m_part.header.x - m_left) * 2, ' ').append(m_map.lineText(row.line));
        if (run != m_cells.rows().end()) {
            const auto &[x, glyphs] = run->second;
            if (row.decoded.isNull())
                text = paintPlainRow(std::move(text), x - m_left, glyphs);
            else
                note(paintOtherRow(text, x - m_left, glyphs).transform([&](const QByteArray &painted) {
                    text = painted;
                }));
            note(checkRow(row.decoded.isNull() ? text : QByteArray(text).replace('\r', ""), y));
        }
        m_splices += spliceDifference(m_map.bytes(), m_map.lines()[row.line].range(), text);
    }

    const MapFile &m_map;
    int m_index;
    const MapPart &m_part;
    const Cells &m_cells;
    QRect m_box;
    int m_left;
    int m_top;
    Splices m_splices;
    Result<void> m_outcome;
};

/// Each cell goes to the part that holds it; cells that none holds go to `grower`.
Result<Splices> paintParts(const MapFile &map, const Level &level, const Cells &cells, int grower)
{
    Splices splices;
    for (const int index : level.parts()) {
        const Cells own = cells.mapped([&](QPoint cell, Glyph glyph) {
            const int holder = level.partAt(cell);
            return holder == index || (holder < 0 && index == grower && glyph != voidGlyph) ? glyph : Glyph();
        });
        if (own.isEmpty())
            continue;
        const auto painted = PartPainter(map, index, own).run();
        if (!painted)
            return painted;
        splices += *painted;
    }
    return splices;
}

int distanceBetween(QRect a, QRect b)
{
    return std::max({0, a.left() - b.right(), b.left() - a.right()})
           + std::max({0, a.top() - b.bottom(), b.top() - a.bottom()});
}

} // namespace

Result<void> checkRow(QByteArrayView row, int y)
{
    if (row.startsWith("//"))
        return refuse(Tr::tr("Row %1 cannot start with //: the game would read it as a comment.").arg(y));
    if (row.startsWith('<'))
        return refuse(Tr::tr("Row %1 cannot start with <: the game would read it as a header.").arg(y));
    if (row.contains("<z>"))
        return refuse(Tr::tr("Row %1 would spell <z>, which the game takes for a level’s height.").arg(y));
    return {};
}

Result<void> checkEditable(const MapFile &map, int z)
{
    if (map.bytes().contains('\0'))
        return refuse(Tr::tr(
            "This map holds zero bytes, as UTF-16 does, so painting would damage it. Save it as UTF-8."));
    if (conflictMarkerIn(map.bytes()))
        return refuse(Tr::tr("This map holds conflict markers, so its rows are out of place. Finish the "
                             "merge in the source first."));
    if (!map.level(z).exists())
        return refuse(Tr::tr("This map has no level at z %1. Add the level first.").arg(z));
    return {};
}

Result<Splices> paintCells(const MapFile &map, int z, const Cells &cells, const Legend &legend)
{
    if (const auto checked = checkEditable(map, z); !checked)
        return refuse(checked.error());
    const Level level = map.level(z);
    if (const auto checked = checkGlyphs(cells, legend); !checked)
        return refuse(checked.error());
    if (level.parts().size() == 1 || overlapIn(map, z))
        return paintParts(map, level, cells, level.parts().first());

    QList<int> nearestFirst = level.parts();
    std::ranges::stable_sort(nearestFirst, {}, [&, box = cells.bounds()](int index) {
        return distanceBetween(map.parts()[index].bounds(), box);
    });
    for (const int grower : std::as_const(nearestFirst)) {
        auto splices = paintParts(map, level, cells, grower);
        MapFile trial = map;
        trial.apply(splices.value_or(Splices()));
        if (!overlapIn(trial, z))
            return splices;
    }
    return refuse(Tr::tr(
        "Growing there would make two parts of this level overlap, which stops the game loading the map."));
}

} // namespace wj
