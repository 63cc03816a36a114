#pragma once

#include "core/world/document.h"

namespace wj {

/// A way of saving that hides a file's lines, from the games as from Worldjar.
struct EncodingFault
{
    enum Kind : quint8 { Utf16, BareCarriageReturns };
    Kind kind;
    QString message;
    QString remedy; ///< what to call `mendEncoding`
};

std::optional<EncodingFault> encodingFault(const Document &document);
/// Turns a document that has such a fault into lines of UTF-8.
Splices mendEncoding(const Document &document);

} // namespace wj
