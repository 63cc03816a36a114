#pragma once

#include "core/jar/jar.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj {

/// The names that a spawn list may use, in lower case.
struct Creatures
{
    QStringList names;
    QStringList professions;

    /// Those of Dragon's Spine, and any that a world's legend adds. A legend for another game starts with
    /// none.
    static Creatures with(const Jar &legend);

    /// The game also takes a creature by its number. With no names at all, any will do.
    bool knows(const QString &name) const;
    bool knowsProfession(const QString &profession) const;
};

/// One item of a level's list: `[description]name(profession|profession)`.
struct ListedCreature
{
    QString name;
    QStringList professions;
    QString description;

    bool operator==(const ListedCreature &) const = default;
};

/// A boss or an artifact.
struct SpawnPoint
{
    bool isArtifact = false;
    QString name;               ///< the creature, or the item's number
    std::optional<QPoint> cell; ///< a boss without one spawns anywhere on the level
    int radius = 0;
    int timer = 0;
    QString profession;
    QString description;
    QString message;
    QList<QPoint> lair;

    int element = -1; ///< in the block's reading
    ByteRange nameRange;
    ByteRange placeRange;
    ByteRange lairRange;
};

/// A level's autonomy block, as the game understands it.
struct LevelSpawns
{
    struct Item : ListedCreature
    {
        qsizetype offset = 0;
        int place = 0;         ///< among the list's pieces, empty ones included
        bool isBroken = false; ///< a bracket is left open
    };

    QString fault;       ///< why the game cannot read the block
    int lowestLevel = 0; ///< under 1, the game chooses
    int highestLevel = 0;
    int intensity = 0;
    bool isAsocial = false;
    bool isGuardZone = false;
    bool allowsChaosPortal = true;
    QList<Item> creatures;
    QList<SpawnPoint> points;

    /// The boss or artifact at this cell, or else the boss whose lair it is, or else -1.
    int pointAt(QPoint cell) const;
    /// Whether a mistake in the list costs the level all its spawns.
    bool isSpoilt(const Creatures &known) const;
};
LevelSpawns spawnsOf(const MapFile &map, int z);

bool canHold(const Legend &legend, Glyph glyph, bool isArtifact);

/// The cells that count towards a level's population.
qint64 spawningCells(const Level &level, const Legend &legend);
/// How many ordinary creatures live on that many cells. Where this gives 0, the game rolls 1 to 6.
qint64 population(qint64 cells, int intensity);

/// A creature that the game would really spawn.
struct Inhabitant
{
    QString creature; ///< in lower case
    int z = 0;
    qsizetype offset = 0;
    bool isBoss = false;
    std::optional<QPoint> cell;
};
/// In file order.
QList<Inhabitant> inhabitantsOf(const MapFile &map, const Creatures &known);

} // namespace wj
