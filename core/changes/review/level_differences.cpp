#include "core/changes/review/level_differences.h"

#include "core/changes/maps/alignment.h"
#include "core/changes/maps/match_levels.h"
#include "core/map/header_edits.h"
#include "core/map/paint.h"
#include "core/map/reshape/reshape.h"
#include "core/map/shapes.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/text/diff.h"

#include <algorithm>
#include <ranges>

namespace wj::review {
namespace {

using changes::maps::Alignment;
using changes::maps::Axis;
using changes::maps::Grid;
using changes::maps::Seam;

/// Makes edits one after another. After a refusal, later ones are ignored.
struct MapDraft
{
    explicit MapDraft(MapFile start) : map(std::move(start)) {}

    void apply(const Result<Splices> &splices)
    {
        isRefused = isRefused || !splices;
        map.apply(splices.value_or(Splices()));
    }

    void setHeights(const QMap<int, int> &heights)
    {
        for (int part = 0; part < map.parts().size(); ++part) {
            Header header = map.parts()[part].header;
            header.z = heights.value(header.z, header.z);
            apply(setHeader(map, part, header));
        }
    }

    /// A boss on a line that goes waits at the seam.
    void reshape(int z, const Reshape &reshape, const Legend &legend)
    {
        apply(reshapeCells(map, z, reshape, legend));
        const QList<SpawnPoint> points = spawnsOf(map, z).points;
        apply(moveSpawns(map, z, [&](QPoint cell) -> std::optional<QPoint> {
            if (reshape(cell) || !std::ranges::contains(points, cell, &SpawnPoint::cell))
                return reshape(cell);
            return reshape.kind == Reshape::Columns ? QPoint(reshape.at, cell.y())
                                                    : QPoint(cell.x(), reshape.at);
        }));
    }

    MapFile map;
    bool isRefused = false;
};

/// Gives a difference the splices that make `now` into `undone`. False if there are none.
bool setUndo(Difference &difference, const MapDraft &undone, const Level &now)
{
    const MapFile &map = now.map();
    nameLevel(difference, now.header());
    difference.subject = Difference::Field;
    difference.offset = map.lines()[map.parts()[now.parts().first()].line].begin;
    difference.undo = diffLines(map.bytes(), undone.map.bytes());
    return !undone.isRefused && !difference.undo.isEmpty();
}

std::optional<Reshaped> withHeights(const MapFile &was, const MapFile &now, const QMap<int, int> &heights)
{
    Differences found;
    for (const auto &[from, to] : heights.asKeyValueRange()) {
        if (from == to)
            continue;
        // Any level that has taken the old height gives way.
        MapDraft undone(now);
        undone.setHeights({{to, from}, {from, to}});
        found.append({.label = Tr::tr("Height"),
                      .field = u"z"_s,
                      .before = QString::number(from),
                      .after = QString::number(to)});
        if (!setUndo(found.last(), undone, now.level(to))
            || (was.level(to).exists() && !heights.contains(to)))
            return std::nullopt;
    }
    MapDraft draft(was);
    draft.setHeights(heights);
    return draft.isRefused ? std::nullopt : std::optional(Reshaped{draft.map, found});
}

class LevelReshaper
{
public:
    LevelReshaper(const Level &was, const Level &now, const Legend &legend)
        : m_was(was), m_now(now), m_z(now.z()), m_legend(legend), m_draft(was.map())
    {
    }

    std::optional<Reshaped> run()
    {
        constexpr qsizetype mostSeams = 20;
        const std::optional<Grid> old = Grid::of(m_was);
        const std::optional<Grid> fresh = Grid::of(m_now);
        if (old && fresh)
            m_alignment = align(*old, *fresh);
        if (m_alignment.columns.seams.size() + m_alignment.rows.seams.size() > mostSeams)
            return std::nullopt;
        for (const Seam seam : m_alignment.columns.seams | std::views::reverse)
            addSeam(Reshape::Columns, seam);
        for (const Seam seam : m_alignment.rows.seams | std::views::reverse)
            addSeam(Reshape::Rows, seam);
        if (const QPoint shift = m_alignment.shift(); !shift.isNull()) {
            m_draft.apply(shiftLevel(m_draft.map, m_z, shift));
            MapDraft undone(m_now.map());
            undone.apply(shiftLevel(undone.map, m_z, -shift));
            const auto textOf = [](QPoint cell) { return u"%1, %2"_s.arg(cell.x()).arg(cell.y()); };
            const QPoint corner = m_now.bounds().topLeft();
            add({.label = Tr::tr("Shift of the level"),
                 .field = u"shift"_s,
                 .before = textOf(corner - shift),
                 .after = textOf(corner)},
                undone);
        }
        for (qsizetype part = 1; part < m_now.parts().size(); ++part)
            addSplit(m_now.parts()[part]);
        return m_draft.isRefused ? std::nullopt : std::optional(Reshaped{m_draft.map, m_found});
    }

private:
    void add(Difference difference, const MapDraft &undone)
    {
        m_draft.isRefused = !setUndo(difference, undone, m_now) || m_draft.isRefused;
        m_found.prepend(std::move(difference));
    }

    static QRect linesOf(const Level &level, Reshape::Kind kind, int first, int count)
    {
        const QRect box = level.bounds();
        return kind == Reshape::Columns ? QRect(first, box.top(), count, box.height())
                                        : QRect(box.left(), first, box.width(), count);
    }

    void addSeam(Reshape::Kind kind, Seam seam)
    {
        const bool isAcross = kind == Reshape::Columns;
        const int place =
            (isAcross ? m_alignment.columns : m_alignment.rows).placeOf(seam.at) - std::max(seam.count, 0);
        m_draft.reshape(m_z, {kind, seam.at, seam.count}, m_legend);
        MapDraft undone(m_now.map());
        undone.reshape(m_z, {kind, place, -seam.count}, m_legend);
        Difference difference{.label = isAcross ? Tr::tr("Columns") : Tr::tr("Rows"),
                              .field = isAcross ? u"columns"_s : u"rows"_s};
        const QString where = u"%1=%2"_s.arg(isAcross ? u"x" : u"y").arg(place);
        if (seam.count > 0) {
            difference.kind = Difference::Added;
            difference.after = Tr::tr("%n inserted at %1", "", seam.count).arg(where);
            difference.newCells = cellsIn(m_now, linesOf(m_now, kind, place, seam.count));
        } else {
            difference.kind = Difference::Removed;
            difference.before = Tr::tr("%n deleted at %1", "", -seam.count).arg(where);
            restoreLines(undone, kind, seam, place);
        }
        add(difference, undone);
    }

    /// A header among rows that were one part, and that stay where they were.
    void addSplit(int index)
    {
        const MapFile &map = m_now.map();
        const MapPart &upper = map.parts()[index - 1];
        const MapPart &lower = map.parts()[index];
        const QPoint corner = lower.bounds().topLeft();
        const Level old = m_draft.map.level(m_z);
        const int whole = old.partAt(corner);
        if (upper.header.z != m_z || upper.bounds().bottomLeft() + QPoint(0, 1) != corner || whole < 0
            || whole != old.partAt(corner - QPoint(0, 1)) || old.map().parts()[whole].header.x != corner.x())
            return;
        const ByteRange header = map.linesRange(lower.line, lower.line);
        const qsizetype at = old.map().rangeOf({corner, m_z})->begin;
        m_draft.apply(Splices{{{at, at}, header.in(map.bytes()).toByteArray()}});
        MapDraft undone(map);
        undone.apply(Splices{{header, {}}});
        add({.kind = Difference::Added,
             .label = Tr::tr("Header"),
             .field = u"header"_s,
             .after = toText(map.lineText(lower.line))},
            undone);
    }

    /// Paints the deleted lines over the copies that hold their place.
    void restoreLines(MapDraft &undone, Reshape::Kind kind, Seam seam, int place) const
    {
        const bool isAcross = kind == Reshape::Columns;
        const Axis &crossing = isAcross ? m_alignment.rows : m_alignment.columns;
        const QRect lines = linesOf(m_now, kind, place, -seam.count);
        Cells cells = rectangleShape(lines, true, voidGlyph).mapped([&](QPoint cell, Glyph) {
            return m_was.at(isAcross ? QPoint(cell.x() - place + seam.at, crossing.lineAt(cell.y()))
                                     : QPoint(crossing.lineAt(cell.x()), cell.y() - place + seam.at));
        });
        cellsIn(m_was, linesOf(m_was, kind, seam.at, -seam.count)).forEach([&](QPoint cell, Glyph glyph) {
            if (!crossing.deletes(isAcross ? cell.y() : cell.x()))
                cells.set(isAcross ? QPoint(cell.x() - seam.at + place, crossing.placeOf(cell.y()))
                                   : QPoint(crossing.placeOf(cell.x()), cell.y() - seam.at + place),
                          glyph);
        });
        undone.apply(paintCells(undone.map, m_z, cells, m_legend));
        // A copy may be longer than the row that was there.
        for (const auto &[y, run] : cells.rows()) {
            if (const auto rest = isAcross ? std::nullopt : undone.map.rangeOf({{run.end(), y}, m_z}))
                undone.apply(Splices{{{rest->begin, lineFrom(undone.map.bytes(), rest->begin).end}, {}}});
        }
    }

    const Level &m_was;
    const Level &m_now;
    int m_z;
    const Legend &m_legend;
    MapDraft m_draft;
    Alignment m_alignment;
    Differences m_found;
};

} // namespace

Reshaped reshapedLike(const MapFile &was, const MapFile &now, const Legend &legend)
{
    const QMap<int, int> heights = changes::maps::matchLevels(was, now);
    const std::optional<Reshaped> raised = withHeights(was, now, heights);
    Reshaped reshaped = raised.value_or(Reshaped{was});
    for (const auto &[from, to] : heights.asKeyValueRange()) {
        if (!raised && from != to)
            continue;
        if (const auto step = LevelReshaper(reshaped.map.level(to), now.level(to), legend).run())
            reshaped = {step->map, reshaped.differences + step->differences};
    }
    return reshaped;
}

void nameLevel(Difference &difference, const Header &header)
{
    difference.z = header.z;
    difference.title = u"z=%1 %2"_s.arg(QString::number(header.z), header.name.value_or(QString())).trimmed();
}

} // namespace wj::review
