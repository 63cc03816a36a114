#include "core/jar/jar_edits.h"
#include "core/jar/syntax.h"
#include "core/jar/wrap.h"

#include <QRegularExpression>

#include <algorithm>

namespace wj {
namespace {

bool readsAsContinuation(QByteArrayView text)
{
    const qsizetype space = text.indexOf(' ');
    return readJarLine(space < 0 ? text : text.first(space)).kind == JarLine::Other;
}

/// How a field's lines start and end.
struct FieldStyle
{
    QByteArray label;        ///< indent, name and colon
    QByteArray gap = " ";    ///< between the colon and the data
    QByteArray continuation; ///< the indent of later lines
    QByteArray ending;

    int dataColumn() const { return int(codePointCount(label + gap)); }
    QByteArray indentUnder(QByteArrayView text) const
    {
        static const QRegularExpression allButTabs(u"[^\t]"_s);
        return toText(text).replace(allButTabs, u" "_s).toUtf8();
    }
};

WrapRules rulesFor(const FieldStyle &style, FieldLayout layout)
{
    return {style.dataColumn(), int(style.continuation.size()), readsAsContinuation, true,
            layout.isStringList};
}

QByteArray formatLine(const FieldStyle &style, const QByteArray &data, bool isFirst, FieldLayout layout)
{
    // Repeating the name is the safe way to carry on with text that would not read as a continuation.
    if (isFirst || !readsAsContinuation(data))
        return style.label + (data.isEmpty() ? QByteArray() : style.gap + data) + style.ending;
    const bool startsEntry = layout.isStringList && data.startsWith(':');
    return (startsEntry ? style.indentUnder(style.label.chopped(1)) : style.continuation) + data
           + style.ending;
}

FieldStyle styleOf(const QByteArray &bytes, const Record &record, const FieldSpan &field)
{
    const qsizetype begin = record.range(field).begin;
    const qsizetype afterColon = record.nameRange(field).end + 1;
    const QList<ByteRange> data = record.dataRanges(field);
    FieldStyle style{.label = bytes.sliced(begin, afterColon - begin),
                     .ending = lineEndingNear(bytes, begin)};
    if (data.first().size() > 0)
        style.gap = bytes.sliced(afterColon, data.first().begin - afterColon);
    style.continuation = style.indentUnder(style.label + style.gap);
    for (const ByteRange &later : data.sliced(1)) {
        if (bytes[later.begin] != ':') {
            style.continuation =
                ByteRange{lineStart(bytes, later.begin), later.begin}.in(bytes).toByteArray();
            break;
        }
    }
    return style;
}

/// Lines a new name up with a neighbour: at the colon, or at the left edge if that is how the record is set.
FieldStyle styleBeside(const QByteArray &bytes, const Record &record, const FieldSpan &neighbour,
                       const QByteArray &name)
{
    FieldStyle style = styleOf(bytes, record, neighbour);
    const auto indentOf = [](const FieldSpan &field) { return field.nameBegin - field.begin; };
    const auto colonOf = [&](const FieldSpan &field) {
        return indentOf(field) + codePointCount(record.name(field));
    };
    const bool alignsColons =
        std::ranges::any_of(record.fields(),
                            [&](const FieldSpan &field) { return indentOf(field) != indentOf(neighbour); })
        || std::ranges::all_of(record.fields(),
                               [&](const FieldSpan &field) { return colonOf(field) == colonOf(neighbour); });
    const QByteArray indent = style.label.first(indentOf(neighbour));
    const int dataColumn = style.dataColumn();
    if (alignsColons && !indent.contains('\t'))
        style.label =
            QByteArray(std::max<qsizetype>(0, colonOf(neighbour) - codePointCount(name)), ' ') + name + ':';
    else
        style.label = indent + name + ':';
    if (style.gap.startsWith("  "))
        style.gap = QByteArray(std::max<qsizetype>(1, dataColumn - codePointCount(style.label)), ' ');
    style.continuation = style.indentUnder(style.label + style.gap);
    return style;
}

QByteArray formatField(const FieldStyle &style, const QByteArray &value, FieldLayout layout)
{
    QByteArray lines;
    for (const WrappedLine &line : rewrap({}, value, rulesFor(style, layout)))
        lines += formatLine(style, line.text, lines.isEmpty(), layout);
    return lines;
}

Result<void> checkField(const QString &name, const QString &value)
{
    const auto endsName = [](QChar unit) {
        return unit == u':' || unit.isSpace() || unit == QChar::ByteOrderMark;
    };
    if (name.isEmpty() || std::ranges::any_of(name, endsName))
        return refuse(Tr::tr("“%1” cannot name a field. Use one word with no colon.").arg(name));
    if (value.contains(u'\n') || value.contains(u'\r'))
        return refuse(
            Tr::tr("%1 cannot hold a line break, because the game joins a field’s lines. Use a space.")
                .arg(name));
    if (value != value.trimmed())
        return refuse(
            Tr::tr("%1 cannot start or end with white space, because the game strips it. Leave it out.")
                .arg(name));
    return {};
}

Splices addField(const Jar &jar, const Record &record, const QString &name, const QByteArray &value,
                 FieldLayout layout)
{
    const QByteArray &bytes = jar.bytes();
    if (record.fields().empty()) {
        const qsizetype at = record.textRange().begin;
        FieldStyle style{.label = name.toUtf8() + ':', .ending = lineEndingNear(bytes, at)};
        style.continuation = QByteArray(style.dataColumn(), ' ');
        return {insertLines(bytes, at, formatField(style, value, layout) + style.ending)};
    }
    const FieldSpan *previous = nullptr;
    for (const FieldSpan &field : record.fields()) {
        if (!layout.rank || layout.rank(toText(record.name(field))) <= layout.rank(name))
            previous = &field;
    }
    const FieldSpan &neighbour = previous ? *previous : record.fields().front();
    const qsizetype at = previous ? record.range(neighbour).end : record.range(neighbour).begin;
    return {insertLines(bytes, at,
                        formatField(styleBeside(bytes, record, neighbour, name.toUtf8()), value, layout))};
}

/// Rewrites each old line in its own place, so that comments and other fields between them stay put.
Splices changeField(const Jar &jar, const Record &record, const QString &name, const QByteArray &value,
                    FieldLayout layout)
{
    const QByteArray &bytes = jar.bytes();
    const FieldStyle style = styleOf(bytes, record, *record.find(name));
    const QList<ByteRange> data = record.dataRanges(name);
    const QByteArrayList oldLines =
        mapped(data, [&](const ByteRange &range) { return range.in(bytes).toByteArray(); });
    const QList<WrappedLine> lines = rewrap(oldLines, value, rulesFor(style, layout));

    const auto isNew = [](const WrappedLine &line) { return line.oldIndex < 0; };
    const qsizetype head = std::ranges::find_if(lines, isNew) - lines.begin();
    const qsizetype added = std::ranges::count_if(lines, isNew);
    const qsizetype tail = data.size() - (lines.size() - head - added);
    const auto lineOf = [&](qsizetype index) { return lineFrom(bytes, lineStart(bytes, data[index].begin)); };
    const auto isNamed = [&](qsizetype index) {
        return readJarLine(lineOf(index).in(bytes)).kind == JarLine::Field;
    };

    QList<QByteArray> slotLines(tail - head);
    // A repeat of the name must stay if kept continuations hang from it; the new text then goes there.
    qsizetype host = head;
    for (qsizetype i = head + 1; i < tail && tail < data.size() && !isNamed(tail); ++i)
        host = isNamed(i) ? i : host;
    for (qsizetype i = 0; i < added; ++i)
        slotLines[host - head] += formatLine(style, lines[head + i].text, i == 0 && isNamed(host), layout);

    Splices merged;
    for (qsizetype i = head; i < tail; ++i) {
        const Line line = lineOf(i);
        if (!merged.isEmpty() && merged.last().range.end == line.begin) {
            merged.last().range.end = line.next;
            merged.last().bytes += slotLines[i - head];
        } else {
            merged.append({{line.begin, line.next}, slotLines[i - head]});
        }
    }
    Splices splices;
    for (const Splice &run : merged)
        splices += replaceLines(bytes, run.range, run.bytes);
    return splices;
}

/// The separator that must come first if the record before `index` left its own out.
QByteArray missingSeparator(const Jar &jar, int index, const QByteArray &ending)
{
    return index > 0 && jar[index - 1].separatorRange().size() == 0 ? "%%" + ending : QByteArray();
}

} // namespace

Result<Splices> setField(const Jar &jar, int record, const QString &name, const QString &value,
                         FieldLayout layout)
{
    const Record target = jar[record];
    if (target.has(name) && target.value(name) == value)
        return Splices();
    return checkField(name, value)
        .transform([&] {
            return target.has(name)
                       ? changeField(jar, target, name, encodeLike(target.rawValue(name), value), layout)
                       : addField(jar, target, name, value.toUtf8(), layout);
        })
        .and_then([&](const Splices &splices) { return unlessLosingBytes(jar.bytes(), splices); });
}

Result<Splices> removeField(const Jar &jar, int record, const QString &name)
{
    const Record target = jar[record];
    if (target.has(name) && target.names().size() == 1)
        return refuse(Tr::tr("%1 is this record’s only field. Delete the record instead.").arg(name));
    QList<ByteRange> runs;
    for (const ByteRange &data : target.dataRanges(name)) {
        const Line line = lineFrom(jar.bytes(), lineStart(jar.bytes(), data.begin));
        if (!runs.isEmpty() && runs.last().end == line.begin)
            runs.last().end = line.next;
        else
            runs.append({line.begin, line.next});
    }
    Splices splices;
    for (const ByteRange &run : runs)
        splices += replaceLines(jar.bytes(), run, {});
    return splices;
}

Result<Splices> insertRecord(const Jar &jar, int index, const QList<NewField> &fields, const QString &text,
                             int leastNameWidth)
{
    if (fields.isEmpty())
        return refuse(Tr::tr("A new record needs at least one field."));
    const qsizetype at = index > 0        ? jar[index - 1].range().end
                         : jar.size() > 0 ? jar[0].range().begin
                                          : jar.bytes().size();
    const QByteArray ending = lineEndingNear(jar.bytes(), at);
    const qsizetype longest = std::max<qsizetype>(
        leastNameWidth,
        std::ranges::max(fields, {}, [](const NewField &field) { return field.name.size(); }).name.size());
    QByteArray lines;
    for (const NewField &field : fields) {
        if (const auto checked = checkField(field.name, field.value); !checked)
            return refuse(checked.error());
        const FieldStyle style{field.name.rightJustified(longest).toUtf8() + ':', " ",
                               QByteArray(longest + 2, ' '), ending};
        lines += formatField(style, field.value.toUtf8(), {field.isStringList});
    }
    Jar alone(lines + "%%" + ending);
    return setDescription(alone, 0, text).transform([&](const Splices &description) {
        alone.apply(description);
        return Splices{insertLines(jar.bytes(), at, missingSeparator(jar, index, ending) + alone.bytes())};
    });
}

Splices copyRecord(const Jar &jar, int record)
{
    const Record original = jar[record];
    const QByteArray ending = lineEndingNear(jar.bytes(), original.range().begin);
    QByteArray lines = original.range().in(jar.bytes()).toByteArray();
    if (!lines.endsWith('\n'))
        lines += ending;
    return {
        insertLines(jar.bytes(), original.range().end, missingSeparator(jar, record + 1, ending) + lines)};
}

Splices removeRecord(const Jar &jar, int record)
{
    return removeRecords(jar, {record});
}

Splices removeRecords(const Jar &jar, QList<int> records)
{
    std::ranges::sort(records);
    QList<ByteRange> runs;
    for (const int record : std::as_const(records)) {
        const Record target = jar[record];
        ByteRange range = target.range();
        // Comments above the first record speak of the file, a licence perhaps, so they stay.
        if (range.begin == contentStart(jar.bytes()) && !target.fields().empty())
            range.begin = target.range(target.fields().front()).begin;
        if (!runs.isEmpty() && runs.last().end >= range.begin)
            runs.last().end = range.end;
        else
            runs.append(range);
    }
    Splices splices;
    for (const ByteRange &run : std::as_const(runs))
        splices += replaceLines(jar.bytes(), run, {});
    return splices;
}

} // namespace wj
