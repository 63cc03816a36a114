#pragma once

#include "core/wolfmud/transfer/unpacker.h"

namespace wj::wolfmud {

/// Takes the records that leave out of the parcel's home, and has all that named them make do without, or
/// lead to their new zone. Gives notes on what that changes.
QStringList depart(Draft &draft, const Parcel &parcel, const Unpacker &unpacker, DocumentId destination);

} // namespace wj::wolfmud
