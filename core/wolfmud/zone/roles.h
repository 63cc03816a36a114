#pragma once

#include "core/world/document.h"

namespace wj::wolfmud {

/// Whether a jar is a zone, or one of the game's other files.
Document::Role roleOfJar(const QString &path, const QByteArray &bytes);

} // namespace wj::wolfmud
