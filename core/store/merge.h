#pragma once

#include "core/world/document.h"

namespace wj {

/// The document's bytes with the changes that another program made to its file, which now holds `theirs`.
/// Refused if both changed one record of a jar, or one row of a map.
Result<QByteArray> mergeOutsideChange(const Document &document, const QByteArray &theirs);

} // namespace wj
