#pragma once

#include "core/map/map_file.h"

namespace wj {

/// Why the game could not read this block, if it could not.
std::optional<QString> blockFault(const MapFile &map, const AutonomyBlock &block);

/// An absolute cell that a block names: a spawn point, an artifact or part of a lair.
struct BlockCoordinate
{
    QPoint cell;
    ByteRange x;
    ByteRange y;
    bool isArtifact = false;
};
QList<BlockCoordinate> blockCoordinates(const MapFile &map, const AutonomyBlock &block);

} // namespace wj
