#pragma once

#include <QString>

namespace wj::bench {

/// Goes from page to page in the fullest zone of a world, and types on a mobile's.
void benchPages(const QString &folder);

} // namespace wj::bench
