#pragma once

#include "core/map/cells.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

/// What the terrain tools paint and select.
namespace wj {

/// A brush's tip, round 0,0.
Cells brushTip(int size, bool isRound, Glyph glyph);

struct ScatterMix
{
    struct Share
    {
        Glyph glyph;
        int weight = 1;
    };

    QList<Share> shares;
    int density = 40; ///< the percentage of cells that get a glyph
};
/// Sprinkles the mix over the open ground of `area`, sparing doors and stairs. With one seed, a cell always
/// gets the same, so going over it again adds nothing.
Cells scattered(const Level &level, const Legend &legend, const Cells &area, const ScatterMix &mix,
                quint64 seed);

/// What a room or a cave is built of.
struct Masonry
{
    Glyph wall;
    Glyph floor;

    /// Takes a glyph as the wall or the floor, if it suits either. The town's wall brings the town's floor.
    bool choose(Glyph glyph, const Legend &legend);
};
/// Adds one dab of the cave brush to `stroke`: floor with a ragged rim, and walls wherever that would
/// otherwise open on nothing. Ground that is open already stays as it is.
void digCave(Cells &stroke, const Level &level, const Legend &legend, QPoint centre, const Cells &tip,
             Masonry masonry);
/// Walls round a floor, but open to any room that the box reaches into. Stairs, and doors in its walls, stay.
Cells joinedRoom(const Level &level, const Legend &legend, QRect box, Masonry masonry);
/// Turns each door among `cells` to suit the wall that it will stand in.
Cells withDoorsFitted(const Level &level, const Legend &legend, const Cells &cells);

/// The level's cells on or inside the loop through these points.
Cells cellsInLoop(const Level &level, const QList<QPoint> &loop);
/// With the level's cells that touch them, even at a corner.
Cells grown(const Level &level, const Cells &cells);
/// Without those that touch a cell outside them.
Cells shrunk(const Cells &cells);

} // namespace wj
