#pragma once

#include "core/world/game.h"

#include <QPoint>

#include <functional>
#include <stop_token>

namespace wj {

/// Every zone of a world, how they join, and where to draw them.
struct ZoneMap
{
    struct Zone
    {
        DocumentId lead = -1;
        QString key;
        QString name;
        int rooms = 0;
        bool isEnabled = true;
        bool hasStart = false;
        bool isJoined = false;
        QPoint cell; ///< no two zones share one
    };
    /// All the exits between two zones, which are named by their indexes.
    struct Join
    {
        int from = 0;
        int to = 0;
        int exitsThere = 0; ///< at least one
        int exitsBack = 0;
        QPoint heading; ///< the sum of those exits' steps, as seen from `from`
    };

    QList<Zone> zones; ///< in order of number, or else of name
    QList<Join> joins;
};

using ExitFilter = std::function<bool(RecordAddress room, Direction direction)>;

/// Zones that join stand close, and where they can, the way their exits lead. Those that join nothing stand
/// in rows below. The same world always gives the same map. After a stop, the result is empty. With `counts`,
/// any other exit has no bearing on it.
ZoneMap zoneMapOf(const World &world, const std::stop_token &stop = {}, const ExitFilter &counts = {});

} // namespace wj
