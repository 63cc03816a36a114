#pragma once

#include "core/map/header.h"
#include "core/map/legend.h"

namespace wj {

/// A property of cells that a builder may want picked out.
enum class Overlay { None, Walkable, NoRecall, Town };

/// Some of them come from the glyph, and some from a flag that covers the whole level.
inline bool hasProperty(Overlay overlay, const Header &header, const LegendEntry &entry)
{
    if (overlay == Overlay::Walkable)
        return !entry.is(LegendEntry::Blocks);
    if (overlay == Overlay::NoRecall)
        return entry.is(LegendEntry::NoRecall) || header.has("norecall");
    return overlay == Overlay::Town && (entry.is(LegendEntry::Town) || header.has("townlimits"));
}

} // namespace wj
