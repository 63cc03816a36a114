#include "core/check/rules.h"
#include "core/store/encoding.h"

namespace wj::check {
namespace {

/// Reads each byte that is not UTF-8 as Latin-1, and keeps the rest.
QByteArray latin1Mended(QByteArrayView bytes)
{
    QByteArray mended;
    while (!bytes.isEmpty()) {
        const qsizetype length =
            std::min<qsizetype>(std::max(std::countl_one(uchar(bytes.front())), 1), bytes.size());
        const bool isValid = bytes.first(length).isValidUtf8();
        mended += isValid ? bytes.first(length).toByteArray() : QString::fromLatin1(bytes.first(1)).toUtf8();
        bytes = bytes.sliced(isValid ? length : 1);
    }
    return mended;
}

void checkUtf8(Findings &findings)
{
    const QByteArray &bytes = findings.document().bytes();
    if (bytes.isValidUtf8())
        return;
    Line line = lineFrom(bytes, 0);
    while (line.in(bytes).isValidUtf8())
        line = lineFrom(bytes, line.next);
    findings
        .add({u"not-utf-8", Severity::Error}, {line.begin, line.end},
             Tr::tr("This line is not UTF-8, so players see wrong characters. Save the file as UTF-8."))
        .fix = Fix{Tr::tr("Convert from Latin-1"), false, [id = findings.id()](const World &world) {
                       return editOf(id, spliceDifference(world[id].bytes(), {0, world[id].bytes().size()},
                                                          latin1Mended(world[id].bytes())));
                   }};
}

} // namespace

bool checkEncoding(Findings &findings)
{
    const Document &document = findings.document();
    const QByteArray &bytes = document.bytes();
    if (document.role() == Document::Settings)
        return true;
    if (const auto fault = encodingFault(document)) {
        const bool isUtf16 = fault->kind == EncodingFault::Utf16;
        const Rule rule{isUtf16 ? QStringView(u"utf-16") : u"line-endings",
                        isUtf16 && document.isMap() ? Severity::Warning : Severity::Error};
        findings.add(rule, ByteRange{0, 2}, fault->message).fix =
            Fix{fault->remedy, true,
                [id = findings.id()](const World &world) { return editOf(id, mendEncoding(world[id])); }};
        return false;
    }
    if (const qsizetype zero = document.isMap() ? -1 : bytes.indexOf('\0'); zero >= 0) {
        findings.add({u"not-utf-8", Severity::Error}, ByteRange{zero, zero + 1},
                     Tr::tr("This file holds a zero byte, as UTF-16 and binary files do, so the game "
                            "misreads it. Save it as UTF-8."));
        return false;
    }
    if (document.isMap())
        return true;
    if (const ByteRange mark{0, contentStart(bytes)}; mark.size() > 0) {
        findings
            .add({u"byte-order-mark", Severity::Error}, mark,
                 Tr::tr("The file starts with a byte-order mark, which WolfMUD reads as text: it misreads "
                        "the first record, and skips a zone. Remove the mark."))
            .fix = findings.replacing(Tr::tr("Remove the byte-order mark"), true, mark, {});
    }
    checkUtf8(findings);
    return true;
}

} // namespace wj::check
