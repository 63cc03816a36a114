#pragma once

#include "core/changes/piece.h"

namespace wj::changes {

/// A name for each part of each version, which the same part has in the others.
Versions<QByteArrayList> namesOfParts(const Versions<QList<Piece>> &parts);

/// The order in which to write the parts that either side has. They differ where both reordered the same
/// ones.
Outcomes<QByteArrayList> orderOfParts(const Versions<QByteArrayList> &names);

} // namespace wj::changes
