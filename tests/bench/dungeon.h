#pragma once

#include <QString>

namespace wj::bench {

/// Times the walk and the stack on each map in this folder, and reports the slowest.
void benchDungeon(const QString &folder);

} // namespace wj::bench
