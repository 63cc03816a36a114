#include "core/map/shapes.h"

#include <algorithm>
#include <cmath>

namespace wj {
namespace {

/// Calls `visit(start, glyphs)` for each row of each part, cut to `box`. Never touches the gaps between
/// parts.
template <typename Visit>
void visitRows(const Level &level, QRect box, Visit visit)
{
    std::vector<Glyph> glyphs;
    for (const int index : level.parts()) {
        const MapPart &part = level.map().parts()[index];
        const QRect inside = part.bounds() & box;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            const MapRow &row = part.rows[y - part.header.y];
            const int column = inside.left() - part.header.x;
            glyphs.resize(std::clamp(row.width - column, 0, inside.width()));
            level.map().readRow(row, column, glyphs);
            visit(QPoint(inside.left(), y), glyphs);
        }
    }
}

template <typename IsWanted>
Cells cellsWhere(const Level &level, IsWanted isWanted)
{
    Cells cells;
    visitRows(level, level.bounds(), [&](QPoint start, std::vector<Glyph> &glyphs) {
        std::ranges::replace_if(glyphs, std::not_fn(isWanted), Glyph());
        cells.lay(start, glyphs);
    });
    return cells;
}

} // namespace

QList<QPoint> cellsBetween(QPoint from, QPoint to)
{
    const QPoint delta = to - from;
    const int steps = std::max(std::abs(delta.x()), std::abs(delta.y()));
    QList<QPoint> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.append(from + (QPointF(delta) * step / steps).toPoint());
    return cells;
}

Cells rectangleShape(QRect box, bool isFilled, Glyph glyph)
{
    Cells cells;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        if (isFilled || y == box.top() || y == box.bottom()) {
            cells.fill({box.left(), y}, box.width(), glyph);
        } else {
            cells.set({box.left(), y}, glyph);
            cells.set({box.right(), y}, glyph);
        }
    }
    return cells;
}

Cells ellipseShape(QRect box, bool isFilled, Glyph glyph)
{
    // How many cells each end of a row leaves out. The middle rows always span the box.
    const int widest = (box.width() - 1) / 2;
    const auto insetAt = [&](int row) {
        if (row < 0 || row >= box.height())
            return widest + 1;
        const double rise = std::floor(std::abs(row - (box.height() - 1) / 2.0)) == 0
                                ? 0
                                : (2.0 * row + 1) / box.height() - 1;
        return std::min(widest, int(std::lround(box.width() / 2.0 * (1 - std::sqrt(1 - rise * rise)))));
    };
    Cells cells;
    for (int row = 0; row < box.height(); ++row) {
        const int inset = insetAt(row);
        // The outline reaches in as far as its neighbours, so that even a diagonal step cannot slip through.
        const int reach =
            isFilled ? widest : std::min(widest, std::max({inset, insetAt(row - 1), insetAt(row + 1)}));
        cells.fill({box.left() + inset, box.top() + row}, reach - inset + 1, glyph);
        cells.fill({box.right() - reach, box.top() + row}, reach - inset + 1, glyph);
    }
    return cells;
}

Cells roomShape(QRect box, Glyph wall, Glyph floor)
{
    Cells cells = rectangleShape(box, true, floor);
    cells.lay(rectangleShape(box, false, wall));
    return cells;
}

Cells connectedCells(const Level &level, QPoint start)
{
    const Glyph target = level.at(start);
    if (!target.exists())
        return {};
    // Rows are read when first reached, and a found cell is struck out of its row.
    const QRect box = level.bounds();
    std::map<int, std::vector<Glyph>> unvisited;
    const auto rowAt = [&](int y) -> std::vector<Glyph> & {
        const auto [row, isNew] = unvisited.try_emplace(y, box.width());
        if (isNew)
            level.readRow({box.left(), y}, row->second);
        return row->second;
    };
    std::map<int, std::vector<Glyph>> found;
    std::vector<QPoint> seeds{{start.x() - box.left(), start.y()}};
    while (!seeds.empty()) {
        const QPoint seed = seeds.back();
        seeds.pop_back();
        std::vector<Glyph> &row = rowAt(seed.y());
        if (row[seed.x()] != target)
            continue;
        int begin = seed.x();
        int end = seed.x();
        while (begin > 0 && row[begin - 1] == target)
            --begin;
        while (end < box.width() && row[end] == target)
            ++end;
        std::fill(row.begin() + begin, row.begin() + end, Glyph());
        std::fill_n(found.try_emplace(seed.y(), box.width()).first->second.begin() + begin, end - begin,
                    target);
        for (const int y : {seed.y() - 1, seed.y() + 1}) {
            const std::vector<Glyph> &next = rowAt(y);
            for (int x = begin; x < end; ++x) {
                if (next[x] == target && (x == begin || next[x - 1] != target))
                    seeds.emplace_back(x, y);
            }
        }
    }
    Cells cells;
    for (const auto &[y, glyphs] : found)
        cells.lay({box.left(), y}, glyphs);
    return cells;
}

Cells cellsHolding(const Level &level, Glyph glyph)
{
    return cellsWhere(level, [glyph](Glyph other) { return other == glyph; });
}

Cells cellsWith(const Level &level, const Legend &legend, QFlags<LegendEntry::Trait> traits)
{
    return cellsWhere(level, [&](Glyph glyph) { return legend[glyph].traits.testAnyFlags(traits); });
}

Cells cellsIn(const Level &level, QRect box)
{
    Cells cells;
    visitRows(level, box, [&](QPoint start, const std::vector<Glyph> &glyphs) { cells.lay(start, glyphs); });
    return cells;
}

QHash<Glyph, qint64> glyphCounts(const Level &level)
{
    constexpr int asciiCount = 128;
    std::vector<qint64> ascii(asciiCount * asciiCount);
    QHash<Glyph, qint64> counts;
    visitRows(level, level.bounds(), [&](QPoint, const std::vector<Glyph> &glyphs) {
        for (const Glyph glyph : glyphs)
            ++((glyph.first | glyph.second) < asciiCount ? ascii[glyph.first * asciiCount + glyph.second]
                                                         : counts[glyph]);
    });
    for (int code = 0; code < asciiCount * asciiCount; ++code) {
        if (ascii[code] > 0)
            counts.insert({char16_t(code / asciiCount), char16_t(code % asciiCount)}, ascii[code]);
    }
    return counts;
}

} // namespace wj
