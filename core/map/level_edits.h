#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"
#include "core/text/result.h"

namespace wj {

/// Appends a level with these cells, whose box starts at the header's x and y.
Result<Splices> addLevel(const MapFile &map, const Header &header, const Cells &cells);
/// Appends a level of one ground inside an edge that suits it, or with no cells if `size` is empty.
Result<Splices> addLevel(const MapFile &map, const Header &header, QSize size, const Legend &legend,
                         Material ground = Material::Floor);
/// Appends a copy of every part of a level, and of its autonomy block.
Result<Splices> duplicateLevel(const MapFile &map, int z, int newZ);
/// Takes the level's comments and block with it. Comments at the top of the file stay.
Splices deleteLevel(const MapFile &map, int z);
/// Joins another level if `newZ` is taken, unless cells would overlap or both have a block.
Result<Splices> changeHeight(const MapFile &map, int z, int newZ);

/// The comments above a part's header and among its rows, one a line, without their `//`.
QString commentsOf(const MapFile &map, int part);
Result<Splices> setComments(const MapFile &map, int part, const QString &text);

/// The lines between `<autonomy>` and `</autonomy>`.
QString blockText(const MapFile &map, int z);
/// Empty text removes the block. Text that the game could not read is refused.
Result<Splices> setBlockText(const MapFile &map, int z, const QString &text);

} // namespace wj
