#pragma once

#include "core/circle/files/grammar.h"
#include "core/circle/files/heads.h"

namespace wj::circle {

/// What all of a world's records of one kind show of their texts and lines, as statements of a grammar. There
/// are none if they are written in the stock way, but for mistakes.
///
/// A value is taken for a stock one only where the loaders of the family agree on its place, or where its
/// values give it away. Any other is the game's own.
///
/// `least` is how many records it takes to show a game's way, if they are most of them.
QMap<QString, QString> shapeShownBy(Kind kind, const Heads &heads, int least);

} // namespace wj::circle
