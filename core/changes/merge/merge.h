#pragma once

#include "core/changes/clash.h"
#include "core/changes/versions.h"

namespace wj::changes {

struct Merge
{
    World world;          ///< with both sides' changes, and ours wherever they clash
    QList<Clash> clashes; ///< those that the choices do not settle
    QStringList notes;    ///< what it did that neither side asked for, such as "Their L74 is now L75."
};

/// It never fails: what cannot be merged is a clash. Any thread may call it.
Merge merge(const Versions<World> &versions, const Choices &choices = {});

/// Gives back the keys that records have in `earlier`, if a program changed them and left their uses behind.
/// The `untouched` files are known not to have been written since. In any doubt, it changes nothing.
World withKeysAsIn(const World &earlier, const World &world, const QStringList &untouched);

/// The edit that makes `world`, which is any of the three versions, the merged one. It first adds the
/// documents that the edit needs.
Edit editTo(World &world, const Merge &merged);

} // namespace wj::changes
