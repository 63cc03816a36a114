#pragma once

#include <QString>

namespace wj::bench {

/// Times jobs at two sizes, in processor time. The folders hold 10 and 100 zones, and are changed.
void benchGrowth(const QString &tenZones, const QString &hundredZones);

} // namespace wj::bench
