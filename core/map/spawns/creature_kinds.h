#pragma once

#include "core/jar/jar.h"

#include <QHash>

namespace wj {

/// What each creature is, in a few words such as “undead” and “flies”. A world's legend may add to them.
QHash<QString, QStringList> creatureKinds(const Jar &legend);

} // namespace wj
