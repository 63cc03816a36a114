#pragma once

#include <QString>

namespace wj::bench {

/// The table of every room in a world of at least 10,000, and one field set on that many.
void benchTable(const QString &folder);

} // namespace wj::bench
