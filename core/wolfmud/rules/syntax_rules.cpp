#include "core/jar/syntax.h"
#include "core/jar/values.h"
#include "core/wolfmud/rules/zone_rules.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

/// The lines of one record, and the mistakes that make the game cut them up wrongly.
class RecordSyntax
{
public:
    RecordSyntax(ZoneFindings &findings, int index)
        : m_findings(findings), m_index(index), m_record(findings.jar()[index]),
          m_bytes(findings.jar().bytes())
    {
    }

    /// The gravest fault that makes the game misread the record, if there is one.
    std::optional<Severity> check()
    {
        for (const FieldSpan &field : m_record.fields()) {
            const FieldInfo *info = fieldInfo(m_record.name(field));
            if (info)
                checkKnownName(field, *info);
            else
                checkUnknownName(field);
            const Line first = lineFrom(m_bytes, m_record.range(field).begin);
            for (qsizetype at = first.next; at < m_record.range(field).end && !isBroken();
                 at = lineFrom(m_bytes, at).next)
                checkContinuation(lineFrom(m_bytes, at), field, info);
        }
        checkText();
        if (!isBroken() && m_record.range().in(m_bytes).contains('/'))
            checkComments();
        checkEmptyRecord();
        return m_cause;
    }

private:
    /// After an error, the lines that follow are not what they seem. A warning stops nothing.
    bool isBroken() const { return m_cause == Severity::Error; }
    QByteArray ending(qsizetype at) const { return lineEndingNear(m_bytes, at); }

    Problem &garble(Rule rule, ByteRange range, const QString &message)
    {
        if (!m_cause || isAtLeast(rule.severity, *m_cause))
            m_cause = rule.severity;
        return m_findings.add(rule, range, message);
    }

    void missingSeparator(Line line)
    {
        garble({u"missing-separator", Severity::Error}, {line.begin, line.end},
               Tr::tr("A new record seems to start here, but the game reads it as part of the one above. Put "
                      "a %% line between them."))
            .fix = m_findings.replacing(Tr::tr("Insert %%"), false, {line.begin, line.begin},
                                        "%%" + ending(line.begin));
    }

    void checkKnownName(const FieldSpan &field, const FieldInfo &info)
    {
        if (info.type == FieldInfo::Ref && m_record.find(info.name) != &field && !isBroken())
            missingSeparator(lineFrom(m_bytes, m_record.range(field).begin));
        if (info.preferred.isEmpty() || info.type != FieldInfo::Text
            || m_record.value(info.name).trimmed().isEmpty())
            return;
        Problem &problem = garble(
            {u"ignored-field", Severity::Error}, m_record.nameRange(field),
            Tr::tr("The game ignores what %1 lists. Call the field %2.").arg(info.name, info.preferred));
        problem.field = info.name.toString();
        problem.fix = m_findings.replacing(Tr::tr("Write %1").arg(info.preferred), true, problem.range,
                                           info.preferred.toUtf8());
    }

    void checkUnknownName(const FieldSpan &field)
    {
        const QString name = toText(m_record.name(field));
        const ByteRange range = m_record.nameRange(field);
        if (name.startsWith(u"Cmd_", Qt::CaseInsensitive) && name.size() > 4)
            return;
        if (name.startsWith(u"//")) {
            const bool isHeader = m_index == 0 && !m_record.has(u"Ref");
            const QString message =
                isHeader ? Tr::tr("Without a space after //, the colon makes this a field. The game takes it "
                                  "for the header, and skips the zone. Add the space.")
                         : Tr::tr("Without a space after //, the colon makes this a field, which takes the "
                                  "wrapped lines below it. Add the space.");
            garble({u"comment-as-field", isHeader ? Severity::Error : Severity::Warning}, range, message)
                .fix =
                m_findings.replacing(Tr::tr("Add the space"), true, {range.begin + 2, range.begin + 2}, " ");
            return;
        }
        const bool isItem = name.startsWith(u'+') || !values::splitPair(name.trimmed()).separator.isEmpty();
        const FieldSpan *above = &field == &m_record.fields().front() ? nullptr : &field - 1;
        if (above && (isItem || field.nameBegin - field.begin > above->colon - above->begin)
            && above->end == field.begin) {
            const qsizetype end = lineFrom(m_bytes, lineStart(m_bytes, m_record.range(field).begin - 1)).end;
            garble({u"wrapped-field", isItem ? Severity::Error : Severity::Warning}, range,
                   Tr::tr("The colon makes this wrapped line a new field, so the game loses it. Join it to "
                          "the line above."))
                .fix = m_findings.replacing(Tr::tr("Join the lines"), false, {end, range.begin}, " ");
            return;
        }
        guessName(name, range);
    }

    void guessName(const QString &name, ByteRange range)
    {
        static const QStringList names = [] {
            QStringList useful;
            for (const FieldInfo &info : fieldTable()) {
                if (info.preferred.isEmpty() || info.type != FieldInfo::Text)
                    useful.append(info.name.toString());
            }
            return useful;
        }();
        const QString guess = nearest(name.trimmed(), names);
        const QString message =
            Tr::tr("The game drops the unknown field %1 without a word.").arg(name) + didYouMean(guess);
        const bool shapesRecord =
            QStringList{u"Ref"_s,   u"Exits"_s, u"Name"_s,     u"Inventory"_s, u"Location"_s,
                        u"Start"_s, u"Zone"_s,  u"Disabled"_s, u"ZoneLinks"_s}
                .contains(guess);
        const Rule rule{u"unknown-field", guess == u"Disabled" ? Severity::Error : Severity::Warning};
        Problem &problem =
            shapesRecord ? garble(rule, range, message) : m_findings.add(rule, m_index, name, message);
        problem.field = name;
        if (guess == u"Ref")
            m_findings.expect({}, rule.severity);
        if (!guess.isEmpty() && !m_record.has(guess))
            problem.fix = m_findings.replacing(Tr::tr("Write %1").arg(guess), false, range, guess.toUtf8());
    }

    /// With more prose below it, an indented `%%` is part of a picture.
    bool mayEndRecord(Line line) const
    {
        for (qsizetype at = line.next; at < m_bytes.size(); at = lineFrom(m_bytes, at).next) {
            const JarLine::Kind kind = readJarLine(lineFrom(m_bytes, at).in(m_bytes)).kind;
            if (kind != JarLine::Blank && kind != JarLine::Comment)
                return kind == JarLine::Field;
        }
        return true;
    }

    bool isBadSeparator(Line line, const JarLine &read)
    {
        const QByteArrayView text = trimmedEnd(line.in(m_bytes)).sliced(read.indent);
        if (!text.startsWith("%%")
            || !(text == "%%" ? mayEndRecord(line) : isFieldLine(lineFrom(m_bytes, line.next)) != nullptr))
            return false;
        const QByteArray note = text.toByteArray().replace('%', "").trimmed();
        garble({u"bad-separator", Severity::Error}, {line.begin, line.end},
               Tr::tr("Only a bare, unindented %% ends this record, so the game reads the next one as part "
                      "of it. Put %% alone at the start of the line."))
            .fix = m_findings.replacing(Tr::tr("Write %1").arg(u"%%"), true, {line.begin, line.end},
                                        note.isEmpty() ? QByteArray("%%")
                                                       : "%%" + ending(line.begin) + "// " + note);
        return true;
    }

    /// A line that stands under the value above it may be wrapped text that only looks like a field.
    bool isSpacedField(Line line, bool mayBeWrapped = false)
    {
        static const QRegularExpression spaced(uR"(^\s*(\w+)(\s+:|\s*：))"_s);
        const auto match = spaced.match(toText(line.in(m_bytes)));
        if (!match.hasMatch() || !fieldInfo(match.capturedView(1)))
            return false;
        const ByteRange gap{line.begin + byteLengthOf(line.in(m_bytes), match.capturedStart(2)),
                            line.begin + byteLengthOf(line.in(m_bytes), match.capturedEnd(2))};
        garble({u"spaced-field", Severity::Warning}, {line.begin, gap.end},
               Tr::tr("The game sees no field here. Put a plain colon straight after %1.")
                   .arg(match.captured(1)))
            .fix = m_findings.replacing(Tr::tr("Write %1").arg(match.captured(1) + u':'),
                                        !mayBeWrapped && !m_record.has(match.capturedView(1)), gap, ":");
        return true;
    }

    const FieldInfo *isFieldLine(Line line) const
    {
        const JarLine read = readJarLine(line.in(m_bytes));
        return read.kind == JarLine::Field
                   ? fieldInfo(line.in(m_bytes).sliced(read.indent, read.colon - read.indent))
                   : nullptr;
    }

    void checkContinuation(Line line, const FieldSpan &span, const FieldInfo *field)
    {
        static const QRegularExpression sentence(uR"(^\p{Lu}\p{Ll}*,? +[^→]*\p{Ll}{2})"_s);
        const JarLine read = readJarLine(line.in(m_bytes));
        if (read.kind != JarLine::Other || isBadSeparator(line, read) || line.begin < m_strayUntil)
            return;
        if (isSpacedField(line, read.indent > span.colon - span.begin)) {
            m_findings.markStray({line.begin, line.next});
            return;
        }
        const bool isAfterShortLine = line.begin - lineStart(m_bytes, line.begin - 1) < 60;
        if (read.indent == 0 && isAfterShortLine && !m_record.hasText()
            && (!field || field->type != FieldInfo::Prose)
            && sentence.match(toText(line.in(m_bytes))).hasMatch()) {
            garble(
                {u"missing-blank-line", Severity::Warning}, {line.begin, line.end},
                Tr::tr(
                    "The game joins this text to the field above it. Put a blank line before a description."))
                .fix = m_findings.replacing(Tr::tr("Insert a blank line"), false, {line.begin, line.begin},
                                            ending(line.begin));
            m_strayUntil = m_record.range(span).end;
            m_findings.markStray({line.begin, m_strayUntil});
        }
    }

    /// A description may open with "Location: unknown, says the label."
    static bool isSentence(const FieldInfo &field, QByteArrayView data)
    {
        static const QRegularExpression sentence(uR"(^(?=.*[.!?]|.{55})[^→>]*\p{Ll},? +\p{Ll}[^→>]*$)"_s);
        return field.type != FieldInfo::Text && field.type != FieldInfo::Prose && !field.isStringList()
               && sentence.match(toText(data)).hasMatch();
    }

    void checkText()
    {
        const ByteRange text = m_record.textRange();
        bool isFirst = true;
        qsizetype at = text.begin;
        while (at < text.end && !isBroken()) {
            const Line line = lineFrom(m_bytes, at);
            const JarLine read = readJarLine(line.in(m_bytes));
            const FieldInfo *field = read.kind == JarLine::Field ? isFieldLine(line) : nullptr;
            if (field && isSentence(*field, read.data.in(line.in(m_bytes))))
                field = nullptr;
            if (field && field->type == FieldInfo::Ref && (m_record.has(u"Ref") || !isFirst))
                missingSeparator(line);
            else if (field && isFirst)
                strayBlank({m_record.fields().empty() ? text.begin : lineStart(m_bytes, text.begin - 1),
                            line.begin});
            else if (read.kind != JarLine::Blank && !isBadSeparator(line, read) && isFirst
                     && m_record.fields().empty())
                isSpacedField(line);
            isFirst = isFirst
                      && (read.kind == JarLine::Blank
                          || (read.kind == JarLine::Comment && m_record.fields().empty()));
            at = line.next;
        }
        // Each of these is a mistake of its own, however many records have run together.
        for (; at < text.end; at = lineFrom(m_bytes, at).next)
            isBadSeparator(lineFrom(m_bytes, at), readJarLine(lineFrom(m_bytes, at).in(m_bytes)));
        if (isFirst && m_index == 0 && m_record.fields().empty() && !m_cause)
            strayBlank(text);
    }

    void strayBlank(ByteRange lines)
    {
        QByteArray comments;
        for (qsizetype at = lines.begin; at < lines.end; at = lineFrom(m_bytes, at).next) {
            if (readJarLine(lineFrom(m_bytes, at).in(m_bytes)).kind == JarLine::Comment)
                comments += ByteRange{at, lineFrom(m_bytes, at).next}.in(m_bytes);
        }
        const QString message =
            m_index == 0
                ? Tr::tr("This blank line cuts the header short, so the game may skip the zone. Take it out.")
                : Tr::tr("This blank line starts the description, so the game shows the fields below it as "
                         "prose. Take it out.");
        garble({u"stray-blank-line", Severity::Error}, lines, message).fix =
            m_findings.replacing(Tr::tr("Remove the blank line"), !m_record.has(u"Name"), lines, comments);
    }

    void checkComments()
    {
        for (const FieldSpan &field : m_record.fields()) {
            const FieldInfo *info = fieldInfo(m_record.name(field));
            for (const ByteRange range : m_record.dataRanges(field))
                checkComment(range, !info || info->type == FieldInfo::Text || info->type == FieldInfo::Prose);
        }
        checkComment(m_record.textRange(), true);
    }

    /// In prose a comment is only unsightly; elsewhere its words become values.
    void checkComment(ByteRange range, bool isProse)
    {
        constexpr Rule rule{u"visible-comment", Severity::Warning};
        const QByteArrayView text = range.in(m_bytes);
        qsizetype at = text.indexOf("//");
        while (at > 0 && !QChar::isSpace(uchar(text[at - 1])))
            at = text.indexOf("//", at + 2);
        if (at < 0)
            return;
        const ByteRange comment{range.begin + at, lineFrom(m_bytes, range.begin + at).end};
        const QString message =
            Tr::tr("The game does not take this for a comment, and may show it to players. Put it "
                   "on a line of its own among the fields.");
        m_findings.add(rule, comment, message);
        if (!isProse && comment.begin >= m_strayUntil)
            m_findings.markStray(comment);
    }

    void checkEmptyRecord()
    {
        const qsizetype end = m_record.range().end;
        const Line next = lineFrom(m_bytes, end);
        if (m_record.separatorRange().size() > 0 && trimmedEnd(next.in(m_bytes)) == "%%") {
            m_findings
                .add({u"doubled-separator", Severity::Info}, {next.begin, next.end},
                     Tr::tr("This second %% does nothing, and can go."))
                .fix = m_findings.splicing(Tr::tr("Remove the line"), true,
                                           replaceLines(m_bytes, {next.begin, next.next}, {}));
        }
    }

    ZoneFindings &m_findings;
    int m_index;
    Record m_record;
    QByteArrayView m_bytes;
    std::optional<Severity> m_cause;
    qsizetype m_strayUntil = 0;
};

} // namespace

void checkRecordSyntax(ZoneFindings &findings)
{
    const Jar &jar = findings.jar();
    for (int record = 0; record < jar.size(); ++record) {
        const std::optional<Severity> cause = RecordSyntax(findings, record).check();
        if (!cause)
            continue;
        findings.garbleText(record, *cause);
        // What was meant as the header now sits second, and would be judged as an item.
        if (record == 0 && jar.size() > 1 && !jar[0].has(u"Ref"))
            findings.garble(1, *cause);
    }
}

} // namespace wj::wolfmud
