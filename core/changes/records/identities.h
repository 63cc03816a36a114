#pragma once

#include "core/changes/clash.h"
#include "core/changes/matching.h"

namespace wj::changes {

/// Leaves the three versions so that a file and a key mean the same record in each. Whatever one side moved,
/// deleted or renumbered is so in the others too, and of two new records with one key, theirs takes another.
void alignRecords(Versions<World> &worlds, Arbiter &arbiter);

/// What its steps share.
struct Matchings
{
    Matching ours;
    Matching theirs;

    const Matching &of(Side side) const { return side == Side::Ours ? ours : theirs; }
    const World &base() const { return ours.before(); }
    /// The base's records that either side may have changed, in file order.
    QList<RecordAddress> records() const;
    /// Empty but for where it is, with an id that ends in `aspect`.
    Clash clashAbout(RecordAddress old, const QString &aspect) const;
};

/// Deletes from all three versions what one side deleted, unless the other side's work on it wins.
void carryDeletions(Versions<World> &worlds, const Matchings &matchings, Arbiter &arbiter);

/// `wanted` has the keys that are decided already, by the base's ids.
void alignKeys(Versions<World> &worlds, const Matchings &matchings, const QHash<RecordId, QString> &wanted,
               Arbiter &arbiter);

} // namespace wj::changes
