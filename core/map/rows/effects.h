#pragma once

#include "core/map/legend.h"
#include "core/map/rows/book.h"

namespace wj::rows {

/// What the rows of one cell do to a player.
struct Effect
{
    enum Gate { Open, Locked, Shut }; ///< Locked lets some through, even into a wall

    MapPosition position;
    QString description;
    Lock lock{{}};
    std::optional<Link> link;
    bool leavesMap = false; ///< its link does
    bool isTeleport = false;
    bool isPortal = false;

    /// `number` is that of the row's map.
    static Effect of(const Row &row, MapNumber number);
    /// What its lock amounts to on a cell with this glyph.
    Gate gateOn(const LegendEntry &entry) const;
    /// What a player needs to pass the lock, in a few words.
    QString demands() const;
    /// Whether a player who stands here can take the link: by stairs, a climb or the portal chant.
    bool isExitOn(const LegendEntry &entry) const;
};

/// One map's rows, as the game loads them.
class Effects
{
public:
    Effects() = default;
    Effects(const Book &book, const QString &file);

    const QList<Effect> &all() const { return m_effects; }
    /// Null for a cell with no row.
    const Effect *at(MapPosition position) const;
    /// One row is malformed, so the game has none of them.
    bool areDiscarded() const { return m_areDiscarded; }

private:
    QList<Effect> m_effects;
    QHash<PlaceKey, qsizetype> m_places; ///< counted from 1
    bool m_areDiscarded = false;
};

/// The game draws these as stairs, but they lead only where a link says. 1 is up, -1 down, and 0 any other
/// glyph.
int wayOfLinkedStairs(Glyph glyph);

} // namespace wj::rows
