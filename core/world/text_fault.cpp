#include "core/world/text_fault.h"

#include "core/text/merge.h"

namespace wj {
namespace {

TextFault explainEncoding(EncodingFault fault, const Document &document)
{
    switch (fault) {
    case EncodingFault::Utf16:
        return {fault,
                {0, 2},
                document.isMap() ? Tr::tr("This map is saved as UTF-16. The game reads that, but Worldjar "
                                          "can neither edit nor check it. Convert it to UTF-8.")
                                 : Tr::tr("This file is saved as UTF-16, which neither Worldjar nor the game "
                                          "reads. Convert it to UTF-8."),
                Tr::tr("Convert to UTF-8")};
    case EncodingFault::ZeroBytes: {
        const qsizetype zero = document.bytes().indexOf('\0');
        return {fault,
                {zero, zero + 1},
                Tr::tr("This file holds a zero byte, as UTF-16 and binary files do, so the game misreads it. "
                       "Save it as UTF-8.")};
    }
    case EncodingFault::BareCarriageReturns:
        return {fault,
                {0, 2},
                document.isMap()
                    ? Tr::tr("Lines end in CR alone, so the game reads the file as one line. Use LF or CRLF.")
                    : Tr::tr("Lines end in CR alone, so the server will crash on reading the file as one "
                             "line. Use LF or CRLF."),
                Tr::tr("End lines with LF")};
    }
    std::unreachable();
}

} // namespace

std::optional<TextFault> textFault(const Document &document)
{
    if (const auto encoding = encodingFaultIn(document.bytes()))
        return explainEncoding(*encoding, document);
    return conflictMarkerIn(document.bytes()).transform([](ByteRange marker) {
        return TextFault{
            {},
            marker,
            Tr::tr("This file holds conflict markers from an unfinished merge, which the game takes for "
                   "content. Keep one side of each conflict, and delete the marker lines.")};
    });
}

QString describeFault(const QString &path, const Document &document, const TextFault &fault)
{
    return u"%1:%2: %3"_s.arg(path, QString::number(positionOf(document.bytes(), fault.range.begin).line),
                              fault.message);
}

} // namespace wj
