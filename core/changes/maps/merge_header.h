#pragma once

#include "core/changes/maps/referee.h"

namespace wj::changes::maps {

/// Merges a header's line item by item, and gives it this corner. Nothing if the line cannot say that.
std::optional<QByteArray> mergeHeader(const Versions<QByteArray> &lines, MapPosition corner,
                                      const QString &id, const Referee &referee);

} // namespace wj::changes::maps
