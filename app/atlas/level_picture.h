#pragma once

#include "app/atlas/html.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

namespace wj::atlas {

/// The side of a cell in a level's drawing, whose top left cell lies at 0,0.
constexpr int cellUnits = 20;

/// A level's cells as SVG. The ids in it start with `anchor`.
Html levelCells(const Level &level, const Legend &legend, const QString &anchor);
/// A small picture of it, for a card.
Html levelSketch(const Level &level, const Legend &legend);
/// What its glyphs mean.
Html levelKey(const Level &level, const Legend &legend);

} // namespace wj::atlas
