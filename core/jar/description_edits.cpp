#include "core/jar/jar_edits.h"
#include "core/jar/syntax.h"
#include "core/jar/wrap.h"

#include <QHash>

#include <algorithm>

namespace wj {
namespace {

/// Lines of the file that unfold into one.
struct Paragraph
{
    QByteArrayList lines; ///< trimmed
    QByteArrayList raw;   ///< as in the file, with their endings
    QString text;
    bool isReused = false;
};

QList<Paragraph> paragraphsIn(const QByteArray &bytes, ByteRange range, const QByteArray &ending)
{
    QList<Paragraph> paragraphs;
    for (qsizetype at = range.begin; at < range.end;) {
        const Line line = lineFrom(bytes, at);
        const QByteArray trimmed = trimmedEnd(line.in(bytes)).toByteArray();
        const QString text = toText(trimmed);
        if (!paragraphs.isEmpty() && values::isSoftBreak(paragraphs.last().text, text))
            paragraphs.last().text += u' ' + text;
        else
            paragraphs.append({.text = text});
        paragraphs.last().lines.append(trimmed);
        paragraphs.last().raw.append(bytes.sliced(at, line.next - at)
                                     + (line.next == line.end ? ending : QByteArray()));
        at = line.next;
    }
    return paragraphs;
}

/// The game trims a description, so blank lines round it and the first line's indent are layout to keep.
struct Margins
{
    QByteArray above;
    QByteArray indent;
    QByteArray below;
};

Margins takeMargins(QList<Paragraph> &paragraphs)
{
    Margins margins;
    while (!paragraphs.isEmpty() && paragraphs.first().text.isEmpty())
        margins.above += paragraphs.takeFirst().raw.join();
    while (!paragraphs.isEmpty() && paragraphs.last().text.isEmpty())
        margins.below.prepend(paragraphs.takeLast().raw.join());
    if (!paragraphs.isEmpty()) {
        const QString &first = paragraphs.first().text;
        margins.indent = first.first(first.size() - first.trimmed().size()).toUtf8();
    }
    return margins;
}

QByteArray wrapParagraph(const Paragraph &old, const QString &text, const QByteArray &ending)
{
    const WrapRules rules{.mayStartLine = [](QByteArrayView rest) { return !rest.startsWith("%%"); }};
    QByteArray bytes = encodeLike(old.lines.join(' '), text);
    QByteArray result;
    QByteArray carried;
    for (const WrappedLine &line : rewrap(old.lines, bytes, rules)) {
        if (carried.isEmpty() && line.text == "%%") // alone on a line it would end the record
            carried = "%% ";
        else if (carried.isEmpty() && line.oldIndex >= 0)
            result += old.raw[line.oldIndex];
        else
            result += std::exchange(carried, {}) + line.text + ending;
    }
    return result;
}

QByteArray formatText(QList<Paragraph> old, QStringList wanted, const QByteArray &ending)
{
    const Margins margins = takeMargins(old);
    wanted.first().prepend(toText(margins.indent));
    QHash<QString, QList<qsizetype>> byText;
    for (qsizetype i = 0; i < old.size(); ++i)
        byText[old[i].text].append(i);
    QList<qsizetype> sources;
    for (const QString &text : std::as_const(wanted)) {
        QList<qsizetype> &same = byText[text];
        sources.append(same.isEmpty() ? -1 : same.takeFirst());
        if (sources.last() >= 0)
            old[sources.last()].isReused = true;
    }

    QByteArray result = margins.above;
    auto edited = old.cbegin();
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        if (sources[i] >= 0) {
            result += old.at(sources[i]).raw.join();
        } else if (wanted[i].isEmpty()) {
            result += ending;
        } else {
            edited = std::find_if(edited, old.cend(),
                                  [](const Paragraph &p) { return !p.isReused && !p.text.isEmpty(); });
            result += wrapParagraph(edited == old.cend() ? Paragraph() : *edited++, wanted[i], ending);
        }
    }
    return result + margins.below;
}

Splices writeText(const Jar &jar, const Record &record, const QStringList &lines)
{
    const QByteArray &bytes = jar.bytes();
    ByteRange range = record.textRange();
    const QByteArray ending = lineEndingNear(bytes, range.begin > 0 ? range.begin - 1 : 0);
    if (record.fields().empty()) {
        // Without a blank line first, text that looks like a field or a comment would be read as one.
        QByteArray text = formatText(paragraphsIn(bytes, range, ending), lines, ending);
        const JarLine::Kind first = readJarLine(lineFrom(text, 0).in(text)).kind;
        return replaceLines(bytes, range,
                            first == JarLine::Other || first == JarLine::Blank ? text : ending + text);
    }
    const qsizetype lineAbove = lineStart(bytes, range.begin - 1);
    const bool hasBlankLine = readJarLine(lineFrom(bytes, lineAbove).in(bytes)).kind == JarLine::Blank;
    if (lines == QStringList{QString()})
        return replaceLines(bytes, {hasBlankLine ? lineAbove : range.begin, range.end}, {});
    QByteArray text = (hasBlankLine ? QByteArray() : ending)
                      + formatText(paragraphsIn(bytes, range, ending), lines, ending);
    // After free text, only an unindented separator ends the record.
    const Line separator = lineFrom(bytes, range.end);
    if (const qsizetype indent = readJarLine(separator.in(bytes)).indent; indent > 0)
        return spliceDifference(bytes, {range.begin, range.end + indent}, text);
    return replaceLines(bytes, range, text);
}

} // namespace

Result<Splices> setDescription(const Jar &jar, int record, const QString &text)
{
    const Record target = jar[record];
    QStringList lines = text.trimmed().split(u'\n');
    for (QString &line : lines)
        line = toText(trimmedEnd(line.toUtf8()));
    const QString wanted = lines.join(u'\n');
    const QString current = target.description();
    if (wanted == current.trimmed() || wanted == values::unfold(current))
        return Splices();
    if (lines.contains(u"%%"))
        return refuse(Tr::tr("A line holding only %% would end the record. Indent it, or add to it."));
    if (!target.has(u"Description"))
        return unlessLosingBytes(jar.bytes(), writeText(jar, target, lines));
    if (!target.hasText() && lines.size() == 1 && !wanted.contains(u'\r'))
        return setField(jar, record, u"Description"_s, wanted);

    // A field cannot hold paragraphs, so the whole description moves to the free text.
    Jar changed = jar;
    if (target.names().size() == 1)
        return refuse(Tr::tr("Give this record a Ref or another field before changing its description."));
    changed.apply(*removeField(changed, record, u"Description"_s));
    changed.apply(writeText(changed, changed[record], lines));
    return unlessLosingBytes(jar.bytes(),
                             spliceDifference(jar.bytes(), {0, jar.bytes().size()}, changed.bytes()));
}

Result<Splices> setTypedDescription(const Jar &jar, int record, const QString &text)
{
    if (text.trimmed() == jar[record].description().trimmed())
        return Splices();
    QStringList lines = text.split(u'\n');
    for (QString &line : lines)
        line = toText(trimmedEnd(line.toUtf8()));
    for (qsizetype index = 1; index < lines.size(); ++index) {
        if (values::isSoftBreak(lines[index - 1], lines[index]))
            lines[index].prepend(u' ');
    }
    return setDescription(jar, record, lines.join(u'\n'));
}

} // namespace wj
