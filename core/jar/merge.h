#pragma once

#include "core/text/merge.h"

namespace wj {

/// Merges by record and field, and free text by line. Records are known by their Ref. Two sides conflict
/// where they change one field, where one deletes what the other changes, and where both take one new Ref.
Merged mergeJars(const Versions<QByteArray> &files);

} // namespace wj
