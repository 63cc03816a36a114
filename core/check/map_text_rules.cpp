#include "core/check/rules.h"
#include "core/map/faults.h"
#include "core/map/header_edits.h"
#include "core/text/lists.h"

#include <QRegularExpression>

namespace wj::check {
namespace {

bool hasSecondBlock(const MapFile &map)
{
    return std::ranges::any_of(
        map.parts(), [&](const MapPart &part) { return map.lineText(part.line).startsWith("<autonomy>"); });
}

void checkFaults(Findings &findings)
{
    constexpr std::array<QStringView, 5> names{u"row-before-header", u"bad-tag", u"bad-fire", u"bad-block",
                                               u"overlap"};
    for (const MapFault &fault : mapFaults(findings.map(), findings.world().legend())) {
        if (fault.kind == MapFault::Overlap && hasSecondBlock(findings.map()))
            continue;
        Problem &problem = findings.add({names[fault.kind], Severity::Error}, fault.range,
                                        Tr::tr("The game abandons the map here.") + u' ' + fault.message);
        if (fault.kind == MapFault::BadFire || fault.kind == MapFault::Overlap)
            problem.cell = findings.map().positionAt(fault.range.begin);
        const ByteRange line = findings.map().lines()[findings.map().lineAt(fault.range.begin)].range();
        if (const auto broken = fault.kind == MapFault::BadTag
                                    ? findBrokenTag(line.in(findings.map().bytes()), 'z')
                                    : std::nullopt) {
            const QByteArray tag =
                "<z>" + broken->value.in(line.in(findings.map().bytes())).toByteArray() + "</z>";
            if (tagNumber(tag, 'z'))
                problem.fix = findings.replacing(
                    Tr::tr("Write %1").arg(toText(tag)), true,
                    {line.begin + broken->whole.begin, line.begin + broken->whole.end}, tag);
        }
    }
}

bool checkGluedRow(Findings &findings, int index, ByteRange line)
{
    static const QRegularExpression terrain(uR"(( *)((?:\[\]|/\\|~~|\{\}|\. |%%|""|@@){3,}))"_s);
    const QByteArrayView text = line.in(findings.map().bytes());
    const Tag name = findTag(text, 'n');
    const auto match = terrain.match(QString::fromLatin1(text), name.isComplete() ? name.whole().end : 0);
    if (!match.hasMatch())
        return false;
    findings.garble(findings.map().parts()[index].line);
    // An odd space is taken for the gap after the header.
    const ByteRange gap{line.begin + match.capturedStart(1),
                        line.begin + match.capturedStart(1) + match.capturedLength(1) % 2};
    findings
        .add({u"glued-row", Severity::Error}, {line.begin + match.capturedStart(2), line.end},
             Tr::tr("A row of cells is on the header’s line, where the game never sees it. Give it its own "
                    "line and lower y by 1, then check its indent."))
        .fix = Fix{Tr::tr("Split the row off"), false, [id = findings.id(), index, gap](const World &world) {
                       Draft draft(world);
                       draft.apply(id, Splices{{gap, lineEndingNear(world[id].bytes(), gap.begin)}});
                       Header header = draft.world()[id].map().parts()[index].header;
                       --header.y;
                       draft.apply(id, setHeader(draft.world()[id].map(), index, header));
                       return draft.result();
                   }};
    return true;
}

bool checkUnclosedTags(Findings &findings, ByteRange line)
{
    const QByteArrayView text = line.in(findings.map().bytes());
    bool isFound = false;
    for (const char letter : QByteArrayView("xynfl")) {
        const auto broken = findBrokenTag(text, letter);
        if (!broken)
            continue;
        const QByteArray tag = QByteArray("<?>").replace('?', letter) + broken->value.in(text).toByteArray()
                               + QByteArray("</?>").replace('?', letter);
        const bool isReadable =
            letter == 'n'
            || (letter == 'f' || letter == 'l'
                    ? isChoiceOf(broken->value.in(text), letter == 'f' ? forestValues() : lightValues())
                    : tagNumber(tag, letter).has_value());
        Problem &problem =
            findings.add({u"unclosed-tag", Severity::Warning},
                         {line.begin + broken->whole.begin, line.begin + broken->whole.end},
                         Tr::tr("<%1> is not closed, so the game ignores it. Closing it makes it count.")
                             .arg(QChar::fromLatin1(letter)));
        if (isReadable)
            problem.fix =
                findings.replacing(Tr::tr("Write %1").arg(toText(tag)), letter == 'n', problem.range, tag);
        isFound = true;
    }
    return isFound;
}

void checkFlags(Findings &findings, ByteRange line)
{
    QStringList known{u"dark=true"_s};
    for (const HeaderFlag &flag : headerFlags())
        known << toText(flag.spelling) + u"=true"_s << toText(flag.spelling) + u"=false"_s;
    for (const QByteArrayView alignment : alignmentValues())
        known << u"alignment="_s + toText(alignment);
    const QByteArrayView text = line.in(findings.map().bytes());
    QList<ByteRange> items; // `outdoor = true` is one
    for (const ByteRange word : looseWords(text)) {
        if (!items.isEmpty() && (word.in(text).startsWith('=') || items.last().in(text).endsWith('=')))
            items.last().end = word.end;
        else
            items.append(word);
    }
    for (const ByteRange range : std::as_const(items)) {
        const QString word = toText(range.in(text));
        const Header read = readHeader(range.in(text));
        if (known.contains(word) || !read.flags.isEmpty() || !read.alignment.isEmpty())
            continue;
        const QString guess =
            nearest(word.contains(u'=') ? QString(word).remove(u' ') : word + u"=true"_s, known);
        Problem &problem = findings.add(
            {u"unknown-flag", Severity::Warning}, {line.begin + range.begin, line.begin + range.end},
            Tr::tr("The game ignores “%1” in a header.").arg(word) + didYouMean(guess));
        if (!guess.isEmpty())
            problem.fix =
                findings.replacing(Tr::tr("Write %1").arg(guess), false, problem.range, guess.toUtf8());
    }
}

/// A sentence, with a space ahead of it, or nothing if the header says no more than where it lies.
QString lostItems(const Header &header)
{
    QStringList items;
    if (header.name)
        items.append(u"“%1”"_s.arg(*header.name));
    for (const QByteArrayView flag : header.flags)
        items.append(toText(flag));
    return items.isEmpty() ? QString() : u' ' + Tr::tr("Lost: %1.").arg(commaList(items));
}

void checkHeading(Findings &findings, int index, QHash<int, int> &firstLines)
{
    const MapPart &part = findings.map().parts()[index];
    const ByteRange line = findings.map().lines()[part.line].range();
    const QByteArrayView text = line.in(findings.map().bytes());
    if (text.startsWith("<autonomy>")) {
        findings.add({u"second-block", Severity::Error}, line,
                     Tr::tr("This level has a block already, so the game turns this one’s text into cells at "
                            "z=0. Merge the two."));
    } else if (findTag(text, 'z').opener < 0) {
        findings.add({u"no-height", Severity::Error}, line,
                     Tr::tr("A line that starts with < is a header, and without <z> the rows below go to "
                            "z=0. Add <z>, in lower case, or start the line with another glyph."));
    } else if (tagNumber(text, 'z') && !checkGluedRow(findings, index, line)
               && !checkUnclosedTags(findings, line)) {
        checkFlags(findings, line);
        if (findTag(text, 'x').opener < 0 || findTag(text, 'y').opener < 0)
            findings.add({u"no-offset", Severity::Info}, line,
                         Tr::tr("Without <x> or <y>, the game takes it as 0."));
        if (!part.header.name && !firstLines.contains(part.header.z))
            findings.add({u"unnamed-level", Severity::Info}, line, Tr::tr("This level has no name."));
    }
    if (firstLines.contains(part.header.z) && tagNumber(text, 'z'))
        findings.add({u"repeated-height", Severity::Warning}, line,
                     Tr::tr("Line %1 has this z too. The cells join that level, but the game ignores this "
                            "header’s name and flags.")
                             .arg(firstLines[part.header.z] + 1)
                         + lostItems(part.header));
    firstLines.insert(part.header.z, firstLines.value(part.header.z, part.line));
}

bool checkIndent(Findings &findings, const MapRow &row)
{
    static const QRegularExpression indented(uR"(^[ \t]+(?=//|</?(?:[zxynfl]|autonomy)>))"_s);
    const ByteRange range = findings.map().lines()[row.line].range();
    const QByteArrayView text = findings.map().lineText(row.line);
    const auto match =
        text.contains('<') || text.contains("//") ? indented.match(toText(text)) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return false;
    findings
        .add({u"indented-line", Severity::Error}, range,
             Tr::tr("Headers, comments and blocks must start their line, so the game turns this one "
                    "into cells. Take the indent out."))
        .fix = findings.replacing(Tr::tr("Remove the indent"), false,
                                  {range.begin, range.begin + match.capturedLength()}, {});
    findings.garble(row.line);
    return true;
}

void checkRows(Findings &findings, const MapPart &part)
{
    const MapFile &map = findings.map();
    if (map.lineText(part.line).startsWith("<autonomy>"))
        return;
    bool followsVoid = false;
    for (const MapRow &row : part.rows) {
        const ByteRange range = map.lines()[row.line].range();
        const QByteArrayView text = map.lineText(row.line);
        const bool isInner = &row != &part.rows.last();
        if (checkIndent(findings, row))
            continue;
        const bool isVoid = !text.contains('\t') && text.trimmed().isEmpty();
        if (std::exchange(followsVoid, isVoid) && isVoid)
            continue;
        if (isInner && isVoid) {
            findings.add({u"blank-row", Severity::Warning}, range,
                         Tr::tr("This line of spaces is a row of void, and moves the rows below it south. "
                                "Delete it unless that is meant."));
        } else if (isInner && map.lineText(row.line + 1).isEmpty()) {
            findings.add(
                {u"blank-row", Severity::Warning}, map.lines()[row.line + 1].range(),
                Tr::tr(
                    "The game skips this empty line, so the rows below lie further north than they look."));
        } else if (!text.contains('\t') && (row.decoded.isNull() ? text.size() : row.decoded.size()) % 2 != 0
                   && !text.trimmed().isEmpty() && !text.endsWith('*')) {
            Problem &problem = findings.add({u"odd-row", Severity::Warning}, {range.end - 1, range.end},
                                            Tr::tr("This row ends in half a cell, which the game pads with a "
                                                   "space. Look for a slip earlier in the row."));
            problem.fix = findings.replacing(Tr::tr("Add the space"), true, {range.end, range.end}, " ");
        }
    }
}

} // namespace

const QList<Check<Findings>> &mapChecks()
{
    static const QList<Check<Findings>> checks{
        {Input::Text, checkMapText}, {Input::Values, checkSpawns}, {Input::References, checkMapCells}};
    return checks;
}

void checkMapText(Findings &findings)
{
    // The lines of such a block read as headers and rows, and each would be blamed in turn.
    for (const MapPart &part : findings.map().parts()) {
        const auto opener = std::ranges::find_if(part.rows, [&](const MapRow &row) {
            return findings.map().lineText(row.line).trimmed().startsWith("<autonomy>");
        });
        if (opener != part.rows.end() && checkIndent(findings, *opener)) {
            findings.explain(strayCellsTopic);
            return;
        }
    }
    checkFaults(findings);
    QHash<int, int> firstLines;
    for (int index = 0; index < findings.map().parts().size(); ++index) {
        checkHeading(findings, index, firstLines);
        checkRows(findings, findings.map().parts()[index]);
    }
    if (hasSecondBlock(findings.map()))
        findings.explain(strayCellsTopic);
}

} // namespace wj::check
