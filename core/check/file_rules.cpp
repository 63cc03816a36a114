#include "core/check/rules.h"
#include "core/jar/jar_edits.h"
#include "core/jar/syntax.h"
#include "core/jar/values.h"
#include "core/store/encoding.h"
#include "core/world/references.h"

#include <QFileInfo>
#include <QRegularExpression>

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

bool isIndentedThroughout(Findings &findings)
{
    const QByteArray &bytes = findings.document().bytes();
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    QList<qsizetype> starts;
    bool hasSeparator = false;
    for (qsizetype at = contentStart(bytes); at < bytes.size() && indent > 0; at = lineFrom(bytes, at).next) {
        if (const JarLine line = readJarLine(lineFrom(bytes, at).in(bytes)); line.kind != JarLine::Blank) {
            indent = std::min(indent, line.indent);
            hasSeparator = hasSeparator || line.kind == JarLine::Separator;
            starts.append(at);
        }
    }
    if (indent == 0 || !hasSeparator)
        return false;
    Splices splices;
    for (const qsizetype start : std::as_const(starts))
        splices.append(Splice{{start, start + indent}, {}});
    findings
        .add({u"indented-file", Severity::Error}, splices.first().range,
             Tr::tr("Every line is indented, as when pasted from a web page, so the game reads all that "
                    "follows the first description as part of it. Take the indent out."))
        .fix = Fix{Tr::tr("Remove the indent"), true,
                   [id = findings.id(), splices](const World &) { return editOf(id, splices); }};
    return true;
}

void offerHeader(Findings &findings)
{
    static const QRegularExpression unfit(uR"([^\p{L}\d_-])"_s);
    const QString title = QFileInfo(findings.document().path()).completeBaseName();
    const QString ref = values::keyword(QString(title).remove(unfit));
    findings
        .add({u"no-header", Severity::Error}, 0, {},
             Tr::tr("The game takes the first record for the zone’s header, so it skips this zone. Add a "
                    "header with Ref, Zone and Disabled."))
        .fix = Fix{Tr::tr("Add a header"), false, [id = findings.id(), title, ref](const World &world) {
                       return editOf(id, insertRecord(world[id].jar(), 0,
                                                      {{u"Ref"_s, ref.isEmpty() ? u"ZONE"_s : ref},
                                                       {u"Zone"_s, title.trimmed()},
                                                       {u"Disabled"_s, u"FALSE"_s}}));
                   }};
}

} // namespace

bool checkEncoding(Findings &findings)
{
    const Document &document = findings.document();
    const QByteArray &bytes = document.bytes();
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

bool checkZoneFile(Findings &findings)
{
    if (findings.jar().size() == 0)
        findings.add({u"empty-file", Severity::Error}, ByteRange(),
                     Tr::tr("This zone file has no records, so the server will crash as it loads. Add a "
                            "header, or delete the file."));
    return findings.jar().size() > 0 && !isIndentedThroughout(findings);
}

void checkHeader(Findings &findings)
{
    if (findings.isGarbled(0))
        return;
    if (!hasHeader(findings.jar()))
        return offerHeader(findings);
    const Record header = findings.jar()[0];
    if (header.value(u"Disabled").trimmed().isEmpty()) {
        findings
            .add({u"no-disabled", Severity::Error}, 0, u"Disabled",
                 Tr::tr("The game skips a zone unless its header says Disabled: FALSE. Add that, or TRUE if "
                        "it is meant."))
            .fix = findings.setting(Tr::tr("Write %1").arg(u"Disabled: FALSE"), 0, u"Disabled"_s, u"FALSE"_s);
    }
    if (header.value(u"Zone").trimmed().isEmpty())
        findings.add(
            {u"no-title", Severity::Warning}, 0, u"Zone",
            Tr::tr("The header has no Zone field, so the server logs a warning. Give the zone a title."));
    const QString id = findings.zone().id();
    if (id.isEmpty() || id != values::keyword(id)) {
        findings
            .add(
                {u"zone-ref", Severity::Error}, 0, u"Ref",
                Tr::tr("A zone’s Ref must be one upper-case word, or links into the zone vanish. Change it."),
                id)
            .fix = findings.respelling(0, u"Ref", id, values::keyword(id), true);
    }
}

} // namespace wj::check
