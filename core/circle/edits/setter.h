#pragma once

#include "core/circle/edits/patches.h"
#include "core/circle/files/field_path.h"

namespace wj::circle {

/// Adds the splices that set one value or list, adding or dropping whatever lines that takes.
Result<void> setAtPath(const World &world, RecordAddress address, const FieldPath &path, const QString &text,
                       Patches &patches);
/// Where a block goes that follows those of these parts.
qsizetype endOfParts(const Record &record, std::initializer_list<Part> parts);

} // namespace wj::circle
