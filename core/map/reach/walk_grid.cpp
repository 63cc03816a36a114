#include "core/map/reach/walk_grid.h"

#include "core/map/rows/effects.h"
#include "core/text/limits.h"

#include <algorithm>

namespace wj {
namespace {

WalkGrid::Ground groundOf(const LegendEntry &entry)
{
    if (entry.is(LegendEntry::Blocks))
        return WalkGrid::Blocked;
    if (entry.is(LegendEntry::Secret))
        return WalkGrid::Secret;
    if (entry.is(LegendEntry::Locked))
        return WalkGrid::Locked;
    if (entry.is(LegendEntry::Fall))
        return WalkGrid::Air;
    return entry.is(LegendEntry::Up) || entry.is(LegendEntry::Down) ? WalkGrid::Exit : WalkGrid::Open;
}

} // namespace

Result<WalkGrid> WalkGrid::of(const MapFile &map, const Legend &legend, const rows::Effects *rows)
{
    if (map.heights().size() > limits::checkedLevels)
        return refuse(
            Tr::tr("Worldjar follows players through at most %L1 levels.").arg(limits::checkedLevels));
    WalkGrid grid(map, legend);
    qint64 cells = 0;
    for (const int z : map.heights()) {
        const QRect box = map.level(z).bounds();
        cells += qint64(box.width()) * box.height();
        if (cells > limits::levelCells)
            return refuse(Tr::tr("Worldjar follows players over at most %L1 cells, and this map’s levels "
                                 "spread over more.")
                              .arg(limits::levelCells));
        grid.m_sheets.append(
            {z, box.adjusted(-1, -1, 1, 1), grid.m_sheets.isEmpty() ? 0 : grid.m_sheets.last().end()});
    }
    grid.m_ground.resize(grid.m_sheets.isEmpty() ? 0 : grid.m_sheets.last().end());
    std::vector<Ground> grounds;
    for (const LegendEntry &entry : legend.entries())
        grounds.push_back(groundOf(entry));
    for (const Sheet &sheet : std::as_const(grid.m_sheets)) {
        const Level level = map.level(sheet.z);
        std::vector<Glyph> row(sheet.box.width());
        auto out = grid.m_ground.begin() + sheet.first;
        for (int y = sheet.box.top(); y <= sheet.box.bottom(); ++y) {
            level.readRow({sheet.box.left(), y}, row);
            for (const Glyph glyph : row)
                *out++ = glyph.exists() ? grounds[legend.indexOf(glyph)] : Blocked;
        }
    }
    if (rows && !rows->areDiscarded())
        grid.addRows(*rows);
    return grid;
}

void WalkGrid::addRows(const rows::Effects &rows)
{
    const QList<Level> levels = mapped(m_sheets, [this](const Sheet &sheet) { return m_map.level(sheet.z); });
    const auto glyphAt = [&](MapPosition position) {
        const auto level = std::ranges::find(levels, position.z, &Level::z);
        return level == levels.end() || !level->bounds().contains(position.cell) ? Glyph()
                                                                                 : level->at(position.cell);
    };
    // Only a portal, or stairs that are nothing but a link, puts a player inside a wall.
    const auto restAt = [&](MapPosition position, bool entersWalls) {
        const Glyph glyph = glyphAt(position);
        if (entersWalls ? !glyph.exists() : !m_legend.isPassable(glyph))
            return -1;
        return m_legend[glyph].is(LegendEntry::Fall) ? landings(indexOf(position)).value(0, -1)
                                                     : indexOf(position);
    };
    QList<std::pair<int, Ground>> grounds; // set at the end, so that falls are those of the bare map
    QHash<int, Jump> jumps;
    for (const rows::Effect &effect : rows.all()) {
        const Glyph glyph = glyphAt(effect.position);
        if (!glyph.exists())
            continue;
        const int index = indexOf(effect.position);
        const LegendEntry &entry = m_legend[glyph];
        const rows::Effect::Gate gate = effect.gateOn(entry);
        const bool isExit = effect.isExitOn(entry) && m_ground[index] != Air;
        if (effect.isTeleport || isExit) {
            Jump &jump = jumps[index];
            const bool entersWalls = !effect.isTeleport && m_ground[index] != Exit;
            if (effect.link && !effect.leavesMap && gate != rows::Effect::Shut)
                jump.landing = restAt(effect.link->target, entersWalls);
            jump.isLocked = gate != rows::Effect::Open;
            if (const auto refusal = effect.lock.refusal(); refusal && jump.isLocked)
                jump.refusal = restAt(*refusal, false);
        }
        if (effect.isTeleport)
            grounds.emplaceBack(index, Teleport);
        else if (gate != rows::Effect::Open)
            grounds.emplaceBack(index, gate == rows::Effect::Locked ? Locked : Blocked);
        else if (isExit && m_ground[index] == Open)
            grounds.emplaceBack(index, Exit);
    }
    for (const auto &[index, ground] : std::as_const(grounds))
        m_ground[index] = ground;
    m_jumps = jumps;
}

const WalkGrid::Sheet &WalkGrid::sheetOf(int index) const
{
    return *(std::ranges::upper_bound(m_sheets, index, {}, &Sheet::first) - 1);
}

MapPosition WalkGrid::positionOf(int index) const
{
    const Sheet &sheet = sheetOf(index);
    const int within = index - sheet.first;
    return {sheet.box.topLeft() + QPoint(within % sheet.box.width(), within / sheet.box.width()), sheet.z};
}

int WalkGrid::indexOf(MapPosition position) const
{
    return std::ranges::find(m_sheets, position.z, &Sheet::z)->indexOf(position.cell);
}

Result<int> WalkGrid::standAt(MapPosition position) const
{
    const Level level = m_map.level(position.z);
    if (!level.exists())
        return refuse(Tr::tr("This map has no level at z %1.").arg(position.z));
    const Glyph glyph = level.bounds().contains(position.cell) ? level.at(position.cell) : Glyph();
    const QString place = u"%1, %2, %3"_s.arg(position.cell.x()).arg(position.cell.y()).arg(position.z);
    if (!glyph.exists())
        return refuse(Tr::tr("There is no cell at %1. Choose open ground.").arg(place));
    const int index = indexOf(position);
    const QList<int> rests = m_ground[index] == Air ? landings(index) : QList{index};
    if (rests.isEmpty() || m_ground[rests.first()] == Blocked)
        return refuse(
            Tr::tr("Nobody can stand at %1: %2. Choose open ground.").arg(place, m_legend[glyph].name));
    return rests.first();
}

QList<int> WalkGrid::landings(int index) const
{
    if (const auto jump = m_jumps.constFind(index); jump != m_jumps.cend())
        return jump->landing < 0 ? QList<int>() : QList{jump->landing};
    const MapPosition start = positionOf(index);
    QList<int> ends;
    const QList<Passage> ways =
        m_ground[index] == Air ? QList{Passage::Fall} : m_passages.from(m_map.level(start.z).at(start.cell));
    for (const Passage way : ways) {
        auto arrival = m_passages.follow(start, way);
        if (arrival && m_ground[indexOf(arrival->position)] == Air)
            arrival = m_passages.follow(arrival->position, Passage::Fall);
        if (arrival)
            ends.append(indexOf(arrival->position));
    }
    return ends;
}

} // namespace wj
