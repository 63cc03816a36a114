#pragma once

#include <QByteArray>

namespace wj::test {

/// Feeds any bytes to `jar`, `map`, `dice`, `records` or `journal`, and ends the program if a round trip
/// fails.
void fuzz(QByteArrayView target, const QByteArray &input);

} // namespace wj::test
