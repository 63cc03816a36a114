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

/// The edit that makes `world`, which is any of the three versions, the merged one. It first adds the
/// documents that the edit needs.
Edit editTo(World &world, const Merge &merged);

} // namespace wj::changes
