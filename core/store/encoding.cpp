#include "core/store/encoding.h"

#include "core/store/files.h"

#include <QStringDecoder>

namespace wj {

std::optional<EncodingFault> encodingFault(const Document &document)
{
    const QByteArray &bytes = document.bytes();
    if (isUtf16(bytes))
        return EncodingFault{EncodingFault::Utf16,
                             document.isMap()
                                 ? Tr::tr("This map is saved as UTF-16. The game reads that, but Worldjar "
                                          "can neither edit nor check it. Convert it to UTF-8.")
                                 : Tr::tr("This file is saved as UTF-16, which Worldjar and WolfMUD do not "
                                          "read. Convert it to UTF-8."),
                             Tr::tr("Convert to UTF-8")};
    if (bytes.contains('\n') || bytes.count('\r') < 2)
        return std::nullopt;
    return EncodingFault{
        EncodingFault::BareCarriageReturns,
        document.isMap()
            ? Tr::tr("Lines end in CR alone, so the game reads the file as one line. Use LF or CRLF.")
            : Tr::tr("Lines end in CR alone, so the server will crash on reading the file as one line. "
                     "Use LF or CRLF."),
        Tr::tr("End lines with LF")};
}

Splices mendEncoding(const Document &document)
{
    QByteArray bytes = document.bytes();
    return {{{0, bytes.size()},
             isUtf16(bytes) ? QString(QStringDecoder(QStringDecoder::Utf16)(bytes)).toUtf8()
                            : bytes.replace('\r', '\n')}};
}

} // namespace wj
