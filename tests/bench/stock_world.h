#pragma once

#include <QString>

namespace wj::bench {

/// The window on tbaMUD's stock world.
void benchStockWorld(const QString &folder);

} // namespace wj::bench
