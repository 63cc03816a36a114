#include "core/check/rules.h"
#include "core/text/diff.h"
#include "core/world/text_fault.h"

namespace wj::check {
namespace {

Rule ruleFor(const TextFault &fault, const Document &document)
{
    if (!fault.encoding)
        return {u"conflict-markers", Severity::Error};
    switch (*fault.encoding) {
    case EncodingFault::Utf16:
        return {u"utf-16", document.isMap() ? Severity::Warning : Severity::Error};
    case EncodingFault::ZeroBytes:
        return {u"not-utf-8", Severity::Error};
    case EncodingFault::BareCarriageReturns:
        return {u"line-endings", Severity::Error};
    }
    std::unreachable();
}

} // namespace

void checkUtf8(Findings &findings, Severity severity)
{
    const QByteArray &bytes = findings.document().bytes();
    if (bytes.isValidUtf8())
        return;
    Line line = lineFrom(bytes, 0);
    while (line.in(bytes).isValidUtf8())
        line = lineFrom(bytes, line.next);
    const auto convert = [id = findings.id()](const World &world) {
        return editOf(id, diffLines(world[id].bytes(), withWindows1252Converted(world[id].bytes())));
    };
    findings
        .add({u"not-utf-8", severity}, {line.begin, line.end},
             Tr::tr("This line is not UTF-8, so players see wrong characters. Save the file as UTF-8."))
        .fix = Fix{.title = Tr::tr("Convert from Windows-1252…"), .make = convert, .isShownFirst = true};
}

bool checkText(Findings &findings)
{
    const Document &document = findings.document();
    if (const auto fault = textFault(document)) {
        Problem &problem = findings.add(ruleFor(*fault, document), fault->range, fault->message);
        if (!fault->remedy.isEmpty())
            problem.fix = Fix{fault->remedy, true, [id = findings.id()](const World &world) {
                                  return editOf(id, mendEncoding(world[id].bytes()));
                              }};
        return false;
    }
    return true;
}

bool checkEncoding(Findings &findings)
{
    const Document &document = findings.document();
    if (!checkText(findings))
        return false;
    if (document.isMap() || document.role() == Document::Settings)
        return true;
    if (const ByteRange mark{0, contentStart(document.bytes())}; mark.size() > 0) {
        findings
            .add({u"byte-order-mark", Severity::Error}, mark,
                 Tr::tr("The file starts with a byte-order mark, which the game reads as text: it misreads "
                        "the first record, and skips a zone. Remove the mark."))
            .fix = findings.replacing(Tr::tr("Remove the byte-order mark"), true, mark, {});
    }
    checkUtf8(findings, Severity::Error);
    return true;
}

} // namespace wj::check
