#pragma once

#include "core/changes/maps/referee.h"

#include <QSet>

namespace wj::changes::maps {

/// Merges a level's autonomy blocks, element by element. Each is empty if there is none, and all have the
/// merged coordinates. A side's boss or artifact that names one of its `lost` cells goes back where the base
/// has it. A lair regains the `returned` cells, which that side deleted in vain.
QByteArray mergeSpawns(const Versions<QByteArray> &blocks, const Versions<QSet<QPoint>> &lost,
                       const Versions<QSet<QPoint>> &returned, const Referee &referee);

} // namespace wj::changes::maps
