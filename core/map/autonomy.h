#pragma once

#include "core/map/map_file.h"

namespace wj {

/// One element of a block.
struct BlockElement
{
    QString name;
    QString value; ///< all the text inside it, untrimmed
    int parent = -1;
    QList<int> children;
    ByteRange nameRange;                 ///< in the opening tag
    std::optional<ByteRange> closerName; ///< nothing for `<name/>`
    ByteRange content;                   ///< between the tags
    ByteRange whole;
};

/// A block as the game parses it: its lines trimmed, and joined with nothing between them.
struct BlockReading
{
    QList<BlockElement> elements; ///< in the order that they open
    QString error;                ///< set if it is not well-formed

    /// The children of a uniqueEntity that follow its `entity`, which are all that the game reads.
    QList<int> settingsOf(int unique) const;
};
BlockReading readBlock(const MapFile &map, const AutonomyBlock &block);

/// Whether the game's Convert.ToInt32 would take it.
bool isBlockInteger(QStringView text);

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
