#pragma once

#include "core/map/map_file.h"
#include "core/text/result.h"

#include <functional>

namespace wj {

/// Makes a part's header read as `wanted`, rewriting only the items that differ.
/// It does not look beyond the line: see level_edits.h for changes of z and place.
Result<Splices> setHeader(const MapFile &map, int part, const Header &wanted);
/// The same for every part of a level.
Result<Splices> changeHeaders(const MapFile &map, int z, const std::function<void(Header &)> &change);

/// A header line, without its ending, in the canonical form.
Result<QByteArray> formatHeader(const Header &header);

/// Puts every header in the canonical form, one splice a line. `<l>`, unknown flags and remarks are kept.
/// A header that the game would then read differently, or that has a broken tag, is left alone.
Splices tidyHeaders(const MapFile &map);

} // namespace wj
