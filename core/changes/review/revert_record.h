#pragma once

#include "core/changes/review/review.h"

namespace wj::review {

/// Reverts every difference of the record or level that this one is in. `files` is the whole comparison.
Result<Edit> revertRecord(const World &world, QList<FileReview> files, const FileReview &file,
                          const Difference &difference);

} // namespace wj::review
