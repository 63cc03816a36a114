#pragma once

#include "core/map/picture_options.h"
#include "core/world/world.h"

#include <QFont>

namespace wj {

/// Writes levels on one sheet, as PNG or SVG, as the name of `path` says. It may run on any thread.
Result<void> exportMap(const World &world, DocumentId map, const MapPicture &picture, const QString &path,
                       const QFont &font);

} // namespace wj
