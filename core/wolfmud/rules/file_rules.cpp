#include "core/jar/jar_edits.h"
#include "core/jar/syntax.h"
#include "core/jar/values.h"
#include "core/wolfmud/rules/zone_rules.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

bool isIndentedThroughout(ZoneFindings &findings)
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
    const Splices splices =
        mapped(starts, [&](qsizetype start) { return Splice{{start, start + indent}, {}}; });
    findings
        .add({u"indented-file", Severity::Error}, splices.first().range,
             Tr::tr("Every line is indented, as when pasted from a web page, so the game reads all that "
                    "follows the first description as part of it. Take the indent out."))
        .fix = findings.splicing(Tr::tr("Remove the indent"), true, splices);
    return true;
}

void offerHeader(ZoneFindings &findings)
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

/// The line of each record's first field, counted once for the whole file.
std::vector<int> firstLines(const Jar &jar)
{
    std::vector<int> lines(jar.size());
    int line = 1;
    qsizetype counted = 0;
    for (int index = 0; index < jar.size(); ++index) {
        const Record record = jar[index];
        const qsizetype begin =
            (record.fields().empty() ? record.range() : record.range(record.fields().front())).begin;
        line += int(ByteRange{std::exchange(counted, begin), begin}.in(jar.bytes()).count('\n'));
        lines[index] = line;
    }
    return lines;
}

} // namespace

bool checkZoneFile(ZoneFindings &findings)
{
    if (findings.jar().size() == 0)
        findings.add({u"empty-file", Severity::Error}, ByteRange(),
                     Tr::tr("This zone file has no records, so the server will crash as it loads. Add a "
                            "header, or delete the file."));
    return findings.jar().size() > 0 && !isIndentedThroughout(findings);
}

void checkHeader(ZoneFindings &findings)
{
    if (!hasHeader(findings.jar()))
        return offerHeader(findings);
    const Record header = findings.jar()[0];
    if (header.value(u"Disabled").trimmed().isEmpty()) {
        findings
            .add({u"no-disabled", Severity::Error}, 0, u"Disabled",
                 Tr::tr("The game skips a zone unless its header says Disabled: FALSE. Add that, or TRUE if "
                        "it is meant."))
            .fix =
            findings.setting(Tr::tr("Write %1").arg(u"Disabled: FALSE"), {{0, u"Disabled"_s, u"FALSE"_s}});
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

void checkRefs(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    std::vector<int> lines;
    for (int record = hasHeader(zone.jar()) ? 1 : 0; record < zone.size(); ++record) {
        const QString &ref = zone[record].ref;
        if (findings.isGarbled(record, Severity::Error)
            || (zone.jar()[record].fields().empty() && zone.description(record).isEmpty()))
            continue;
        if (ref.isEmpty()) {
            findings.add({u"no-ref", Severity::Error}, record, u"Ref",
                         Tr::tr("This record has no Ref, so nothing can lead to it, and the game keeps only "
                                "the last such record. Give it one."));
        } else if (ref.contains(u'@')) {
            findings.add({u"bad-ref", Severity::Error}, record, u"Ref",
                         Tr::tr("The game deletes an @ and its word from a Ref. Take the @ out."), ref);
            findings.expect(QString(ref).remove(u'@'));
        } else if (!findings.loaded().isKept(record)) {
            const int kept = zone.find(ref);
            if (lines.empty())
                lines = firstLines(zone.jar());
            findings.add(
                {u"duplicate-ref", Severity::Error}, record, u"Ref",
                Tr::tr(
                    "The record at line %1 is also %2, and the game keeps only that one. Rename one of them.")
                    .arg(QString::number(lines[kept]), ref),
                ref);
            findings.garble(kept);
        } else {
            continue;
        }
        findings.garbleText(record, Severity::Error);
        findings.expect(ref);
    }
}

} // namespace wj::wolfmud
