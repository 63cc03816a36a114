#pragma once

#include <QtTypes>

namespace wj::records {

/// In a file, each record's body stands between its length and its checksum.
constexpr qsizetype lengthSize = 4;
constexpr qsizetype checksumSize = 8;

} // namespace wj::records
