#pragma once

#include "core/map/cells.h"
#include "core/map/rows/effects.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/world/world.h"

/// A world's Cell rows, and the edits of them.
namespace wj::rows {

constexpr QLatin1StringView jarName("cells.wrj");
constexpr QLatin1StringView importedJarName("cells-imported.wrj");
/// A map's rows as its last SQL leaves them, until an import shows that it has been run.
constexpr QLatin1StringView exportedJarName("cells-exported.wrj");

Book bookOf(const World &world, const QString &jar = jarName);
Effects effectsOn(const World &world, DocumentId map);
/// The open map that a link of `file` leads to, or -1.
DocumentId mapLedTo(const World &world, const Book &book, const QString &file, const Link &link);

/// Makes room for the jars, so that edits can name them.
void prepare(World &world);
/// The edit that has a jar hold what `change` makes of its rows. New ones get their Ref here.
Result<Edit> changeBook(const World &world, const std::function<Result<void>(Book &)> &change,
                        const QString &jar = jarName);
/// Changes the last row of a cell, or adds one. A row that is left saying nothing goes.
Result<Edit> changeRow(const World &world, DocumentId map, MapPosition position,
                       const std::function<void(Row &)> &change);
Result<Edit> setNumber(const World &world, DocumentId map, MapNumber number);
/// For when a map's SQL has been handed out, so that an import knows our rows however they change meanwhile.
Result<Edit> noteExport(const World &world, DocumentId map);
/// Whether a map's rows or number differ from the saved ones.
bool hasUnsavedRows(const World &world, DocumentId map);

struct LevelOf
{
    DocumentId map = -1;
    int z = 0;

    bool operator==(const LevelOf &) const = default;
};
/// For cells that have gone from one level to another: their rows follow, as do links and locks that name
/// them. With no `only`, that is all of the level. Refused if one of them would lose its cell.
Result<Edit> followCells(const World &world, LevelOf from, LevelOf to, const CellMove &move,
                         const Cells *only);
/// Copies the rows of a level, or of `only` its cells. Links among those cells lead to the copies.
/// A cell that has a row keeps it.
Result<Edit> copyRows(const World &world, LevelOf from, LevelOf to, const CellMove &move, const Cells *only);
Result<Edit> removeRows(const World &world, LevelOf level);
Result<Edit> followFile(const World &world, const QString &from, const QString &to);

/// What Worldjar cannot do for a builder, since it does not know the rest of the database.
QStringList cautionsFor(const World &world, DocumentId map);

} // namespace wj::rows
