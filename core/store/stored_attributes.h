#pragma once

#include "core/system/posix.h"

#include <worldjar/records.h>

/// A file's owner, mode, link and extended attributes, as fields of a binary record.
namespace wj {

void addAttributes(records::Record &record, const posix::Attributes &attributes);
std::optional<posix::Attributes> attributesIn(records::Record &record);

} // namespace wj
