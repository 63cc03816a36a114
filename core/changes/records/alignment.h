#pragma once

#include "core/changes/piece.h"

namespace wj::changes {

/// A name for each part of each version, which the same part has in the others.
Versions<QByteArrayList> namesOfParts(const Versions<QList<Piece>> &parts);

} // namespace wj::changes
