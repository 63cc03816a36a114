#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace wj {

/// The files of a world that is not on disk yet, by their paths from its root.
using WorldFiles = QMap<QString, QByteArray>;

} // namespace wj
