#pragma once

#include "core/map/cells.h"
#include "core/world/world.h"

#include <QRandomGenerator>

#include <functional>

/// Every kind of edit to a map. Each is chosen against a base, and can then be made there or after another.
/// It finds its cells again by what the other edit says that it did, and never by comparing versions.
namespace wj::test {

/// What an edit does to the places of the base.
struct MapTrail
{
    int z = 0;                          ///< the level that it is about
    std::optional<int> newZ;            ///< nothing if the level was deleted
    QList<std::pair<int, int>> columns; ///< where, and how many were inserted or, if negative, deleted
    QList<std::pair<int, int>> rows;
    QPoint shift;
    std::optional<QRect> kept; ///< by a crop
    QRect selection;           ///< cells that were lifted
    std::function<MapPosition(QPoint)> drop;

    /// Where a row and a column cross now, whatever became of the cell there. Nothing if either was deleted.
    std::optional<MapPosition> crossing(MapPosition place) const;
    /// Where the cell itself is now.
    std::optional<MapPosition> cell(MapPosition place) const;
};

struct MapEdit
{
    QString kind;
    QString details;
    /// On the base, it takes no trail. It is refused if what it is about has gone.
    std::function<Result<Edit>(const World &, const std::optional<MapTrail> &)> make;
    MapTrail trail;
    QList<QRect> areas; ///< the cells that it changes or relies on
    QStringList things; ///< anything else that it changes

    bool touchesSameAs(const MapEdit &other) const;
};

const QStringList &mapEditKinds();
/// For level `z` of a world's first map. Nothing if no such edit would change the world.
std::optional<MapEdit> randomMapEdit(const QString &kind, const World &base, int z, QRandomGenerator &random);

/// A world of this map and a zone, in which some rooms are pinned to random cells.
World pinnedWorld(const QByteArray &map, QRandomGenerator &random);

} // namespace wj::test
