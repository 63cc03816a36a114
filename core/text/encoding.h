#pragma once

#include "core/text/splice.h"

#include <optional>

namespace wj {

/// A way of saving that hides a file's lines, from the games as from Worldjar.
enum class EncodingFault {
    Utf16,     ///< with a byte-order mark
    ZeroBytes, ///< UTF-16 without one, or no text at all
    BareCarriageReturns,
};
std::optional<EncodingFault> encodingFaultIn(QByteArrayView bytes);
/// Turns a file with such a fault into lines of UTF-8. Nothing is known to mend ZeroBytes.
Splices mendEncoding(QByteArrayView bytes);

/// Reads each byte that is not UTF-8 as Windows-1252, and keeps the rest.
QByteArray withWindows1252Converted(QByteArrayView bytes);

} // namespace wj
