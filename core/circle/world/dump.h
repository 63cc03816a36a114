#pragma once

#include "core/world/world.h"

#include <QJsonObject>

namespace wj::circle {

/// What tbaMUD holds once it has loaded the world, before any reset. With `only`, just that file's records.
QJsonObject dumpWorld(const World &world, DocumentId only = -1);

} // namespace wj::circle
