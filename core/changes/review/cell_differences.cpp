#include "core/changes/review/cell_differences.h"

#include "core/changes/maps/grid.h"
#include "core/changes/review/level_differences.h"
#include "core/map/paint.h"
#include "core/text/merge.h"

#include <algorithm>

namespace wj::review {
namespace {

void readOrVoid(const Level &level, QPoint start, std::span<Glyph> out)
{
    level.readRow(start, out);
    std::ranges::replace(out, Glyph(), voidGlyph);
}

QString pictureOf(const Level &level, const QRect &box)
{
    QStringList rows;
    std::vector<Glyph> glyphs(box.width());
    for (int y = box.top(); y <= box.bottom(); ++y) {
        readOrVoid(level, {box.left(), y}, glyphs);
        QString &row = rows.emplace_back();
        for (const Glyph glyph : glyphs)
            row += glyph.text();
    }
    return rows.join(u'\n');
}

} // namespace

Cells differingCells(const Level &was, const Level &now)
{
    Cells cells;
    std::vector<Glyph> old;
    std::vector<Glyph> fresh;
    const auto compareRow = [&](QPoint start, int width) {
        old.resize(width);
        fresh.resize(width);
        readOrVoid(was, start, old);
        readOrVoid(now, start, fresh);
        if (old == fresh)
            return;
        std::ranges::transform(old, fresh, fresh.begin(),
                               [](Glyph a, Glyph b) { return a == b ? Glyph() : b; });
        cells.lay(start, fresh);
    };
    // By rows, as a level's box may be mostly empty.
    for (const Level *level : {&was, &now}) {
        for (const int index : level->parts()) {
            const MapPart &part = level->map().parts()[index];
            for (int y = part.header.y; const MapRow &row : part.rows)
                compareRow({part.header.x, y++}, row.width);
        }
    }
    return cells;
}

Result<MapFile> withCells(MapFile map, int z, const Cells &cells, const Legend &legend)
{
    if (cells.isEmpty())
        return map;
    return paintCells(map, z, cells, legend).transform([&](const Splices &splices) {
        map.apply(splices);
        return map;
    });
}

void setCells(Difference &difference, const Cells &cells, const Level &was, const Level &now)
{
    difference.subject = Difference::Cells;
    difference.label = Tr::tr("Cells");
    difference.newCells = cells;
    difference.oldCells = cells.mapped([&](QPoint cell, Glyph) {
        const Glyph glyph = was.at(cell);
        return glyph.exists() ? glyph : voidGlyph;
    });
    const QPoint first(cells.rows().begin()->second.x, cells.rows().begin()->first);
    difference.offset = now.map().rangeOf({first, now.z()}).value_or(ByteRange()).begin;

    const QRect box = changes::maps::pictureBoxOf(cells);
    difference.before = pictureOf(was, box);
    difference.after = pictureOf(now, box);
}

Result<QByteArray> withCellsReverted(const MapFile &old, const MapFile &now, const Difference &difference,
                                     const Legend &legend)
{
    // Painting the old glyphs back would leave any rows and padding that the new ones brought. So it first
    // tries to take out all that painting these cells did to the old version.
    const MapFile was = reshapedLike(old, now, legend).map;
    const int z = *difference.z;
    const Cells all = differingCells(was.level(z), now.level(z));
    const Cells others = all.mapped(
        [&](QPoint cell, Glyph glyph) { return difference.newCells.contains(cell) ? Glyph() : glyph; });
    const Result<MapFile> base = withCells(was, z, all, legend);
    const Result<MapFile> wanted = withCells(was, z, others, legend);
    if (base && wanted) {
        const Merged merged = mergeLines({base->bytes(), now.bytes(), wanted->bytes()});
        if (merged.conflicts == 0
            && differingCells(MapFile(merged.bytes).level(z), wanted->level(z)).isEmpty())
            return merged.bytes;
    }
    return withCells(now, z, difference.oldCells, legend).transform([](const MapFile &map) {
        return map.bytes();
    });
}

} // namespace wj::review
