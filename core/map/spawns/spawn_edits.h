#pragma once

#include "core/map/cells.h"
#include "core/map/spawns/spawns.h"
#include "core/text/result.h"

#include <functional>

/// Each of these changes only the elements concerned. A `point` is an index into LevelSpawns::points.
namespace wj {

/// Writes the level's numbers and flags that differ. One that is set back to its default is removed.
Result<Splices> setSpawnSettings(const MapFile &map, int z, const LevelSpawns &wanted);

/// An index past the end adds a creature, and nothing removes one.
Result<Splices> setCreature(const MapFile &map, int z, int index, const std::optional<ListedCreature> &wanted,
                            const Creatures &known);

/// Writes what differs. An index past the end adds a boss or an artifact.
Result<Splices> setSpawnPoint(const MapFile &map, int z, int point, const SpawnPoint &wanted,
                              const Legend &legend, const Creatures &known);
Result<Splices> removeSpawnPoint(const MapFile &map, int z, int point);
/// The point as written, unknown elements included, for adding to another level.
QByteArray spawnPointText(const MapFile &map, int z, int point);
Result<Splices> addSpawnPointText(const MapFile &map, int z, const QByteArray &text);

/// Those of these cells on which a creature can stand, the nearest to their middle first.
QList<QPoint> lairIn(const Level &level, const Legend &legend, const Cells &cells);

/// Where a cell goes, or nothing if it is removed.
using CellMove = std::function<std::optional<QPoint>(QPoint)>;
/// Lairs lose the cells that are removed. Removing a boss's or an artifact's cell is refused.
Result<Splices> moveSpawns(const MapFile &map, int z, const CellMove &move);
/// Gives each lair the cells of these new columns, or rows, that have come between two of its own.
Result<Splices> closeLairs(const MapFile &map, int z, Qt::Orientation way, const QList<int> &lines);

} // namespace wj
