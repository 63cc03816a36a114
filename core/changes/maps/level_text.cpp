#include "core/changes/maps/level_text.h"

#include "core/map/spawns/spawns.h"

namespace wj::changes::maps {
namespace {

/// The comments at the top of the file belong to no level.
int firstLineOfPart(const MapFile &map, qsizetype part)
{
    return part == 0 && !map.parts().isEmpty() ? map.parts()[0].line : map.firstLineOf(part);
}

QByteArray linesOf(const MapFile &map, int first, int end)
{
    return map.linesRange(first, end - 1).in(map.bytes()).toByteArray();
}

} // namespace

LevelText::LevelText(const Level &source) : level(source)
{
    const MapFile &map = source.map();
    const AutonomyBlock *spawns = map.blockOf(source.z());
    const int usualLine = map.parts()[source.parts().first()].line + 1;
    int next = 0;
    const auto takeLinesBefore = [&](int end) -> QByteArray {
        const int first = std::exchange(next, end);
        if (!spawns || spawns->firstLine < first || spawns->lastLine >= end)
            return linesOf(map, first, end);
        block = linesOf(map, spawns->firstLine, spawns->lastLine + 1);
        return linesOf(map, first, spawns->firstLine)
            .append(spawns->firstLine == usualLine ? "" : blockMark)
            .append(linesOf(map, spawns->lastLine + 1, end));
    };
    for (const int index : source.parts()) {
        const MapPart &part = map.parts()[index];
        const int end = firstLineOfPart(map, index + 1);
        next = firstLineOfPart(map, index);
        PartText text{.index = index, .whole = linesOf(map, next, end), .box = part.bounds()};
        text.comments = takeLinesBefore(part.line);
        text.header = takeLinesBefore(part.line + 1);
        text.lead = takeLinesBefore(part.rows.isEmpty() ? end : part.rows.first().line);
        for (const MapRow &row : part.rows) {
            if (row.line > next)
                text.breaks.insert(part.header.y + int(text.rows.size()), takeLinesBefore(row.line));
            text.rows.append(takeLinesBefore(row.line + 1));
        }
        text.trail = takeLinesBefore(end);
        parts.append(text);
    }
}

QByteArrayList LevelText::wholes() const
{
    return mapped(parts, &PartText::whole);
}

QList<QPoint> LevelText::points() const
{
    QList<QPoint> cells;
    if (block.isEmpty())
        return cells;
    for (const SpawnPoint &point : spawnsOf(level->map(), level->z()).points) {
        cells += point.lair;
        if (point.cell)
            cells += *point.cell;
    }
    return cells;
}

QByteArray headOf(const MapFile &map)
{
    return linesOf(map, 0, firstLineOfPart(map, 0));
}

} // namespace wj::changes::maps
