#pragma once

#include <QString>

namespace wj::bench {

/// Edits the one zone of a world. It reports the process's peak memory, so it must run in one of its own.
void benchLargeZone(const QString &folder);

} // namespace wj::bench
