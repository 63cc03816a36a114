#pragma once

#include "core/jar/jar.h"

namespace wj::wolfmud {

/// The separator that the nearest exits use, or `→`.
QString arrowNear(const Jar &jar, int record, QStringView field);

} // namespace wj::wolfmud
