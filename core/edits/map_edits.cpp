#include "core/edits/map_edits.h"

#include "core/edits/cell_rows.h"
#include "core/edits/marks.h"
#include "core/map/level_edits.h"
#include "core/map/paint.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/world/pins.h"
#include "core/world/rooms.h"

#include <algorithm>
#include <numeric>

namespace wj {
namespace {

using LevelAddress = rows::LevelOf;

QPoint afterSteps(QPoint start, const QList<CellTransform> &steps)
{
    return std::ranges::fold_left(steps, start,
                                  [](QPoint cell, const CellTransform &step) { return step(cell); });
}

/// `before` is the world in which the pins and marks still name their cells.
void carryPins(Draft &draft, const World &before, LevelAddress from, LevelAddress to, const CellMove &move,
               const Cells *only = nullptr)
{
    marks::followCells(draft, before, {from.map, -1, from.z}, {to.map, -1, to.z}, move, only);
    draft.apply(rows::followCells(draft.world(), from, to, move, only));
    for (const Pin &pin : pinsOn(before, from.map)) {
        if (pin.position.z != from.z || (only && !only->contains(pin.position.cell)))
            continue;
        const std::optional<QPoint> moved = move(pin.position.cell);
        if (!moved)
            draft.apply(refuse(Tr::tr("%1 is pinned to a cell that would be removed. Move the pin first.")
                                   .arg(titleOf(before, pin.room))));
        else if (from != to || moved != pin.position.cell)
            draft.apply(setPin(draft.world(), {pin.room, to.map, {*moved, to.z}}));
    }
}

/// Hands each boss and artifact on `cells` to another level, with all that is written for it.
void handOverSpawns(Draft &draft, LevelAddress from, LevelAddress to, const Cells &cells,
                    const CellMove &move)
{
    MapFile moved = draft.world()[from.map].map();
    const QList<SpawnPoint> points = spawnsOf(moved, from.z).points;
    const Result<Splices> splices = moveSpawns(moved, from.z, move);
    if (!splices)
        return draft.apply(from.map, splices);
    moved.apply(*splices);
    for (int point = int(points.size()) - 1; point >= 0; --point) {
        if (!points[point].cell || !cells.contains(*points[point].cell))
            continue;
        draft.apply(from.map, removeSpawnPoint(draft.world()[from.map].map(), from.z, point));
        draft.apply(to.map, addSpawnPointText(draft.world()[to.map].map(), to.z,
                                              spawnPointText(moved, from.z, point)));
    }
}

void carryWithCells(Draft &draft, const World &before, LevelAddress from, LevelAddress to, const Cells &cells,
                    const QList<CellTransform> &steps)
{
    const CellMove move = [&](QPoint cell) { return cells.contains(cell) ? afterSteps(cell, steps) : cell; };
    if (from == to)
        draft.apply(from.map, moveSpawns(draft.world()[from.map].map(), from.z, move));
    else
        handOverSpawns(draft, from, to, cells, move);
    carryPins(draft, before, from, to, move, &cells);
}

/// Each copy keeps those cells of its lair that are copied with it.
void copySpawns(Draft &draft, LevelAddress to, const Cells &painted, const CutCells &copied)
{
    const CellMove move = [&](QPoint cell) {
        const QPoint moved = afterSteps(cell, copied.steps);
        return copied.cells.contains(cell) && painted.contains(moved) ? std::optional(moved) : std::nullopt;
    };
    const Level source = draft.world()[copied.map].map().level(copied.z);
    const Cells unchanged = copied.cells.mapped(
        [&](QPoint cell, Glyph glyph) { return source.at(cell) == glyph ? glyph : Glyph(); });
    draft.apply(rows::copyRows(draft.world(), {copied.map, copied.z}, to, move, &unchanged));
    const QList<SpawnPoint> present = spawnsOf(draft.world()[to.map].map(), to.z).points;
    const QList<SpawnPoint> points = spawnsOf(*copied.copiedFrom, copied.z).points;
    for (int index = 0; index < points.size(); ++index) {
        const SpawnPoint &point = points[index];
        const std::optional<QPoint> place = point.cell.and_then(move);
        const auto isThere = [&](const SpawnPoint &other) {
            return other.cell == place && other.name == point.name;
        };
        if (!place || std::ranges::any_of(present, isThere))
            continue;
        MapFile alone("<z>0</z>\n<autonomy>\n" + spawnPointText(*copied.copiedFrom, copied.z, index)
                      + "\n</autonomy>\n");
        draft.apply(to.map, moveSpawns(alone, 0, move).and_then([&](const Splices &splices) {
            alone.apply(splices);
            return addSpawnPointText(draft.world()[to.map].map(), to.z, spawnPointText(alone, 0, 0));
        }));
    }
}

} // namespace

PositionMove moveOf(int z, const Cells &selection, const QList<CellTransform> &steps)
{
    return [=](MapPosition place) {
        return place.z == z && selection.contains(place.cell) ? MapPosition{afterSteps(place.cell, steps), z}
                                                              : place;
    };
}

PositionMove moveOf(const QList<int> &heights, QPoint offset, qint64 rise)
{
    return [=](MapPosition place) {
        return heights.contains(place.z) ? MapPosition{place.cell + offset, int(place.z + rise)} : place;
    };
}

PositionMove moveOf(int z, const Reshape &reshape)
{
    return [=](MapPosition place) -> std::optional<MapPosition> {
        return place.z == z ? reshape(place.cell).transform([z](QPoint cell) { return MapPosition{cell, z}; })
                            : place;
    };
}

Result<Edit> transformCells(const World &world, DocumentId map, int z, const Cells &selection,
                            const QList<CellTransform> &steps)
{
    const Cells lifted = selection.takenFrom(world[map].map().level(z));
    Cells painted = lifted.mapped([](QPoint, Glyph) { return voidGlyph; });
    painted.lay(std::ranges::fold_left(steps, lifted, [&](const Cells &cells, const CellTransform &step) {
        return step(cells, world.legend());
    }));
    Draft draft(world);
    draft.apply(map, paintCells(world[map].map(), z, painted, world.legend()));
    carryWithCells(draft, world, {map, z}, {map, z}, lifted, steps);
    return draft.result();
}

Result<Edit> moveLevel(const World &world, DocumentId map, int z, QPoint offset, int newZ)
{
    Draft draft(world);
    if (!offset.isNull())
        draft.apply(map, shiftLevel(world[map].map(), z, offset));
    if (newZ != z)
        draft.apply(map, changeHeight(draft.world()[map].map(), z, newZ));
    carryPins(draft, world, {map, z}, {map, newZ}, [offset](QPoint cell) { return cell + offset; });
    return draft.result();
}

Result<Edit> moveLevels(const World &world, DocumentId map, QList<int> heights, QPoint offset, qint64 rise)
{
    // The foremost goes first, so that none lands on one that has yet to move.
    std::ranges::sort(heights, {}, [rise](int z) { return rise > 0 ? -qint64(z) : qint64(z); });
    Draft draft(world);
    for (const int z : std::as_const(heights)) {
        if (!std::in_range<int>(z + rise))
            return refuse(
                Tr::tr("That would take the level at z %1 past the heights that the game reads.").arg(z));
        draft.apply(moveLevel(draft.world(), map, z, offset, int(z + rise)));
    }
    return draft.result();
}

Result<Edit> copyLevel(const World &world, DocumentId map, int z, int newZ)
{
    Draft draft(world);
    draft.apply(map, duplicateLevel(world[map].map(), z, newZ));
    draft.apply(rows::copyRows(world, {map, z}, {map, newZ}, [](QPoint cell) { return cell; }, nullptr));
    return draft.result();
}

Result<Edit> removeLevel(const World &world, DocumentId map, int z)
{
    Draft draft(world);
    draft.apply(map, deleteLevel(world[map].map(), z));
    draft.apply(rows::removeRows(world, {map, z}));
    return draft.result();
}

Result<Edit> reshapeLevel(const World &world, DocumentId map, int z, const Reshape &reshape)
{
    Draft draft(world);
    draft.apply(map, reshapeCells(world[map].map(), z, reshape, world.legend()));
    if (draft.isRefused())
        return draft.result();
    const Level before = world[map].map().level(z);
    const MapFile reshaped = draft.world()[map].map();
    // What names a place without a cell was astray already, and is no reason to refuse.
    const CellMove move = [&, after = reshaped.level(z)](QPoint cell) -> std::optional<QPoint> {
        const std::optional<QPoint> moved = reshape(cell);
        if (!before.at(cell).exists())
            return moved.value_or(cell);
        return moved && after.at(*moved).exists() ? moved : std::nullopt;
    };
    draft.apply(map, moveSpawns(reshaped, z, move));
    QList<int> inserted(std::max(reshape.count, 0));
    std::iota(inserted.begin(), inserted.end(), reshape.at);
    draft.apply(map, closeLairs(draft.world()[map].map(), z,
                                reshape.kind == Reshape::Columns ? Qt::Horizontal : Qt::Vertical, inserted));
    carryPins(draft, world, {map, z}, {map, z}, move);
    return draft.result();
}

Result<Edit> pasteCells(const World &world, DocumentId map, int z, const Cells &painted, const CutCells &cut)
{
    const Cells left =
        cut.cells.takenFrom(world[cut.map].map().level(cut.z)).mapped([&](QPoint cell, Glyph glyph) {
            return glyph == voidGlyph && painted.contains(afterSteps(cell, cut.steps)) ? glyph : Glyph();
        });
    Draft draft(world);
    draft.apply(map, paintCells(world[map].map(), z, painted, world.legend()));
    if (cut.copiedFrom)
        copySpawns(draft, {map, z}, painted, cut);
    else
        carryWithCells(draft, world, {cut.map, cut.z}, {map, z}, left, cut.steps);
    return draft.result();
}

Result<Edit> setPin(const World &world, const Pin &pin)
{
    const auto &[cell, z] = pin.position;
    return world.game().set(world, pin.room, pinField,
                            u"%1,%2,%3 "_s.arg(cell.x()).arg(cell.y()).arg(z) + world.relativePath(pin.map));
}

Result<Edit> removePin(const World &world, RecordAddress room)
{
    return world.game().set(world, room, pinField, std::nullopt);
}

Result<Created> describeCell(const World &world, DocumentId zone, DocumentId map, MapPosition position)
{
    const Glyph glyph = world[map].map().level(position.z).at(position.cell);
    if (!glyph.exists() || glyph == voidGlyph)
        return refuse(Tr::tr("There is no cell here to describe. Paint one first."));
    return world.game().create(world, {zone}, RecordKind::Location).and_then([&](const Created &room) {
        Draft draft(world);
        draft.apply(room.edit);
        draft.apply(world.game().set(draft.world(), {zone, room.record}, world.game().traits().nameField,
                                     world.legend()[glyph].name));
        draft.apply(setPin(draft.world(), {{zone, room.record}, map, position}));
        return draft.result().transform([&](const Edit &edit) { return Created{edit, room.record}; });
    });
}

} // namespace wj
