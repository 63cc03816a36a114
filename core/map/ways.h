#pragma once

#include "core/map/passages.h"
#include "core/text/result.h"

#include <functional>

/// The ways between a map's levels, and what an edit does to them.
namespace wj {

struct Stairway
{
    MapPosition from;
    Passage passage = Passage::Down;
    std::optional<MapPosition> to; ///< its partner, or where the fall lands
};
enum class Falls { LeftOut, Included };
/// Every staircase, climb and pit, from the top level down.
QList<Stairway> waysOf(const MapFile &map, const Legend &legend, Falls falls = Falls::LeftOut);

/// Where an edit takes a cell, or nothing if it removes it. An empty function moves none.
using PositionMove = std::function<std::optional<MapPosition>(MapPosition)>;

/// A way that is still there, but ends somewhere else. One that had no partner counts only if it now passes
/// through another level to find one.
struct Reroute
{
    Stairway was;
    std::optional<MapPosition> to;
};
/// `ways` are those from before the edit. A partner that gives way to another on its level is no reroute.
QList<Reroute> reroutes(const QList<Stairway> &ways, const MapFile &after, const Legend &legend,
                        const PositionMove &move = {});
/// A line for each of the first few, and one for all the falls.
QStringList describeReroutes(const QList<Reroute> &all, const MapFile &before, const MapFile &after,
                             const Legend &legend);
/// As in “z -10 (Crypt)”.
QString levelTitle(const MapFile &map, int z);

/// The stairs, or the box of cells, that a new level is to lie under.
struct Anchor
{
    int z = 0;
    QRect box;
};
/// The north-west corner for a level of this size. As far as it can, it stays within the anchor's level.
QPoint cornerUnder(const MapFile &map, const Anchor &anchor, QSize size);
/// `added` makes level `z`. This takes out those of its stairs that would take over a pair other than the
/// anchor's, or join loose stairs beyond the next level. It refuses if the anchor is one staircase, and that
/// does not lead there.
Result<Splices> sparingOtherStairs(const MapFile &map, const Splices &added, int z, const Anchor &anchor,
                                   const Legend &legend);

} // namespace wj
