#pragma once

#include "core/circle/transfer/clip_text.h"
#include "core/edits/transfer.h"

/// Games give the same numbers other meanings, so copied records carry a legend: a line that tells their game
/// from others, and one for each value and number that they use.
namespace wj::circle {

QByteArray legendOf(const World &world, const QByteArray &clipText);
/// Refuses records of another game, unless all in them is known to mean the same here.
Result<QList<ClipSection>> readAsMeant(const World &world, const transfer::Clip &clip);

} // namespace wj::circle
