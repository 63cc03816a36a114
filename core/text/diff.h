#pragma once

#include "core/text/splice.h"

namespace wj {

/// The whole lines to replace to turn `from` into `to`. Past a thousand differing lines it stops looking for
/// the fewest, and replaces everything from the first difference to the last.
Splices diffLines(QByteArrayView from, QByteArrayView to);

} // namespace wj
