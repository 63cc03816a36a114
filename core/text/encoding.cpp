#include "core/text/encoding.h"

#include <QStringDecoder>

namespace wj {

std::optional<EncodingFault> encodingFaultIn(QByteArrayView bytes)
{
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF"))
        return EncodingFault::Utf16;
    if (bytes.contains('\0'))
        return EncodingFault::ZeroBytes;
    if (!bytes.contains('\n') && bytes.count('\r') >= 2)
        return EncodingFault::BareCarriageReturns;
    return std::nullopt;
}

Splices mendEncoding(QByteArrayView bytes)
{
    const auto fault = encodingFaultIn(bytes);
    const ByteRange whole{0, bytes.size()};
    if (fault == EncodingFault::Utf16)
        return {{whole, QString(QStringDecoder(QStringDecoder::Utf16)(bytes)).toUtf8()}};
    if (fault == EncodingFault::BareCarriageReturns)
        return {{whole, bytes.toByteArray().replace('\r', '\n')}};
    return {};
}

QByteArray withWindows1252Converted(QByteArrayView bytes)
{
    QStringDecoder windows1252("windows-1252");
    QByteArray converted;
    while (!bytes.isEmpty()) {
        const QByteArrayView character = bytes.first(byteLengthOf(bytes, 1));
        if (character.isValidUtf8())
            converted += character;
        else
            converted += QString(windows1252(character)).toUtf8();
        bytes = bytes.sliced(character.size());
    }
    return converted;
}

} // namespace wj
