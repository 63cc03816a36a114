#pragma once

#include "core/changes/merge/merge.h"

/// A merge is made at once, with ours wherever the sides clash. The same edit keeps its inputs in
/// `.worldjar/clashes.wrj`, so undo, the journal and saving carry the clashes with no state of their own.
///
/// To settle one is to merge again with one more choice, and to carry what that changes into the world as it
/// is by then. Any thread may call all of this but editTo().
namespace wj::changes {

/// A merge that still has clashes.
struct Unsettled
{
    QByteArray name; ///< a digest of its versions
    QString other;   ///< what to call their side, such as "the sheet"
    Versions<World> worlds{World(), World(), World()};
    Choices choices;
    Merge merged{World()}; ///< with those choices. Its clashes say where they are in its own world.
    QByteArray stored;     ///< its versions, as the jar holds them
};

/// What merging or settling comes to.
struct Outcome
{
    Merge merged;          ///< the world as it is to be, what to tell, and the clashes that are new
    FileState jar;         ///< as it is to be
    QList<Unsettled> open; ///< all that the jar then holds, oldest first
};

/// The merges that the world's jar holds. Those among `known` are not worked out again.
Result<QList<Unsettled>> unsettledIn(const World &world, const QList<Unsettled> &known = {});

/// Merges, for a world that is one of the three versions and may have clashes already. It refuses a clash in
/// a player's file, which is never stored.
Result<Outcome> mergeInto(const World &world, const Versions<World> &worlds, const QString &other,
                          const Choices &choices = {}, const QList<Unsettled> &known = {});

/// One clash of one merge. With no id it stands for all of that merge's, and with no merge for all.
struct ClashKey
{
    QByteArray merge;
    QString id;
    bool operator==(const ClashKey &) const = default;
};

/// Settles clashes. A field or cells that were edited since give way to theirs. It refuses
/// if any other later work would.
Result<Outcome> settle(const World &world, const ClashKey &key, Side side,
                       const QList<Unsettled> &known = {});

/// For the world that the outcome was worked out from. It first adds the documents that the edit needs.
Edit editTo(World &world, const Outcome &outcome);

/// The world with the outcome made, jar and all.
World worldAfter(const Outcome &outcome);

/// Such as "3001 The Toll Gate, Name".
QString nameOf(const Clash &clash);

} // namespace wj::changes
