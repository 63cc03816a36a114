#pragma once

#include "core/map/map_file.h"

#include <QMap>

namespace wj::changes::maps {

/// For each level that both versions have, from its old z to its new one. Levels are known by their cells,
/// then by their names, and only then by their heights.
QMap<int, int> matchLevels(const MapFile &was, const MapFile &now);

} // namespace wj::changes::maps
