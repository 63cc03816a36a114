#pragma once

#include "core/text/encoding.h"
#include "core/world/document.h"

namespace wj {

/// Something that makes every other reading of a file meaningless.
struct TextFault
{
    std::optional<EncodingFault> encoding; ///< nothing for a merge that was left unfinished
    ByteRange range;
    QString message;
    QString remedy; ///< what to call mendEncoding(), if that helps
};

std::optional<TextFault> textFault(const Document &document);
/// As the command line reports it: `path:line: message`.
QString describeFault(const QString &path, const Document &document, const TextFault &fault);

} // namespace wj
