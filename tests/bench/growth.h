#pragma once

#include <QString>

namespace wj::bench {

/// Times jobs at two sizes, in processor time. The folders hold 10 and 100 zones, and are changed.
/// It leaves out any job whose name does not contain `only`.
void benchGrowth(const QString &tenZones, const QString &hundredZones, const QString &only);

} // namespace wj::bench
