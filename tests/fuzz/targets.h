#pragma once

#include <QByteArray>

namespace wj::test {

/// Feeds any bytes to one of the targets that `run` lists, and ends the program if a round trip fails.
void fuzz(QByteArrayView target, const QByteArray &input);

} // namespace wj::test
