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

    /// The `entity` of a uniqueEntity, or -1.
    int entityOf(int unique) const;
    /// The children of a uniqueEntity that follow its `entity`, which are all that the game reads.
    QList<int> settingsOf(int unique) const;
    /// The elements that the game takes for this key. Of several, the last one wins.
    QList<int> named(QStringView name) const;
    QList<int> named(QStringView name, const QList<int> &among) const;
};
BlockReading readBlock(const MapFile &map, const AutonomyBlock &block);

/// Whether the game's Convert.ToInt32 would take it.
bool isBlockInteger(QStringView text);

/// Why the game could not read this block, if it could not.
std::optional<QString> blockFault(const MapFile &map, const AutonomyBlock &block);

/// Puts the boss's name ahead of a message about it.
QString aboutBoss(const QString &name, const QString &message);

} // namespace wj
