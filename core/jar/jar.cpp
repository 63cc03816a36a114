#include "core/jar/jar.h"

#include "core/jar/syntax.h"

#include <QSet>
#include <QVarLengthArray>

#include <algorithm>

namespace wj {
namespace {

/// Free text ends only at an unindented `%%`, so its other lines need no reading.
qsizetype endOfText(QByteArrayView bytes, qsizetype begin)
{
    for (qsizetype at = bytes.indexOf('%', begin); at >= 0;) {
        const Line line = lineFrom(bytes, at);
        if ((at == begin || bytes[at - 1] == '\n') && trimmedEnd(line.in(bytes)) == "%%")
            return at;
        at = bytes.indexOf('%', line.next);
    }
    return bytes.size();
}

/// Reads up to and including the next separator, and returns where it stopped.
qsizetype readRecord(QByteArrayView bytes, qsizetype begin, QList<RecordSpan> &records)
{
    const auto relative = [begin](qsizetype offset) { return qint32(offset - begin); };
    QVarLengthArray<FieldSpan, 32> fields;
    qsizetype textBegin = -1;
    qsizetype at = begin;
    while (at < bytes.size()) {
        const Line line = lineFrom(bytes, at);
        const JarLine read = readJarLine(line.in(bytes));
        if (read.kind == JarLine::Separator)
            break;
        if (read.kind == JarLine::Field) {
            fields.append(
                {relative(at), relative(at + read.indent), relative(at + read.colon), relative(line.next)});
        } else if (read.kind == JarLine::Other && !fields.isEmpty()) {
            fields.last().end = relative(line.next);
        } else if (read.kind != JarLine::Comment) {
            textBegin = fields.isEmpty() ? at : line.next;
            at = endOfText(bytes, textBegin);
            break;
        }
        at = line.next;
    }
    const qsizetype end = lineFrom(bytes, at).next;
    if (!fields.isEmpty() || textBegin >= 0) {
        records.push_back({qint32(begin),
                           relative(textBegin < 0 ? at : textBegin),
                           relative(at),
                           relative(end),
                           {fields.begin(), fields.end()}});
    }
    return end;
}

template <typename Visit>
void visitData(QByteArrayView file, ByteRange field, Visit visit)
{
    for (qsizetype at = field.begin; at < field.end;) {
        const Line line = lineFrom(file, at);
        if (const JarLine read = readJarLine(line.in(file)); read.kind != JarLine::Comment)
            visit(ByteRange{at + read.data.begin, at + read.data.end});
        at = line.next;
    }
}

using DataLines = QVarLengthArray<QByteArrayView, 8>;

/// The data of each line of a field, and of its repeats.
DataLines dataLinesOf(const Record &record, QByteArrayView file, QStringView name)
{
    DataLines lines;
    for (const FieldSpan &field : record.fields()) {
        if (isSameName(record.name(field), name))
            visitData(file, record.range(field), [&](ByteRange data) { lines.append(data.in(file)); });
    }
    return lines;
}

QByteArray joinedBySpaces(const DataLines &lines)
{
    QByteArray value;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (at > 0)
            value += ' ';
        value += lines[at];
    }
    return value;
}

bool fits(const RecordSpan &record, QByteArrayView bytes, qsizetype earliest)
{
    if (record.begin < earliest || record.end <= 0 || record.end > bytes.size() - record.begin)
        return false;
    qint32 reached = 0;
    for (const FieldSpan &field : record.fields) {
        if (!std::ranges::is_sorted(std::array{reached, field.begin, field.nameBegin, field.colon})
            || field.colon >= field.end || field.end > record.end || bytes[record.begin + field.colon] != ':')
            return false;
        reached = field.end;
    }
    return std::ranges::is_sorted(std::array{reached, record.textBegin, record.separator, record.end});
}

} // namespace

const FieldSpan *Record::find(QStringView name) const
{
    const auto found = std::ranges::find_if(
        fields(), [&](const FieldSpan &field) { return isSameName(this->name(field), name); });
    return found == fields().end() ? nullptr : &*found;
}

bool Record::has(QStringView name) const
{
    return find(name) != nullptr;
}

std::optional<QString> Record::findValue(QStringView name) const
{
    const DataLines lines = dataLinesOf(*this, m_file, name);
    if (lines.isEmpty())
        return std::nullopt;
    return lines.size() == 1 ? toText(lines.front()) : toText(joinedBySpaces(lines));
}

QByteArray Record::rawValue(QStringView name) const
{
    return joinedBySpaces(dataLinesOf(*this, m_file, name));
}

QStringList Record::names() const
{
    QStringList names;
    QSet<QString> seen;
    for (const FieldSpan &field : fields()) {
        const QString spelt = toText(name(field));
        seen.insert(upperCased(spelt));
        if (seen.size() > names.size())
            names.append(spelt);
    }
    return names;
}

QList<std::pair<QString, QString>> Record::values() const
{
    QList<std::pair<QString, QString>> values;
    QHash<QString, qsizetype> places;
    const auto append = [&](const QString &name, const QString &text) {
        if (const auto place = places.constFind(name); place != places.cend()) {
            values[*place].second += u' ' + text;
        } else {
            places.insert(name, values.size());
            values.append({name, text});
        }
    };
    for (const FieldSpan &field : fields()) {
        const QString upper = upperCased(toText(name(field)));
        if (upper != u"DESCRIPTION")
            visitData(m_file, range(field), [&](ByteRange data) { append(upper, toText(data.in(m_file))); });
    }
    if (const auto text = rawDescription())
        values.append({QStringLiteral("DESCRIPTION"), toText(*text)});
    return values;
}

std::optional<QByteArray> Record::rawDescription() const
{
    std::optional<QByteArray> description;
    if (has(u"Description"))
        description = rawValue(u"Description");
    for (qsizetype at = textRange().begin; at < textRange().end;) {
        const Line line = lineFrom(m_file, at);
        (description ? description->append('\n') : description.emplace()).append(trimmedEnd(line.in(m_file)));
        at = line.next;
    }
    return description;
}

QList<ByteRange> Record::dataRanges(const FieldSpan &field) const
{
    QList<ByteRange> ranges;
    visitData(m_file, range(field), [&](ByteRange data) { ranges.append(data); });
    return ranges;
}

QList<ByteRange> Record::dataRanges(QStringView name) const
{
    QList<ByteRange> ranges;
    for (const FieldSpan &field : fields()) {
        if (isSameName(this->name(field), name))
            ranges += dataRanges(field);
    }
    return ranges;
}

Jar::Jar(QByteArray bytes) : m_bytes(std::move(bytes))
{
    for (qsizetype at = contentStart(m_bytes); at < m_bytes.size();)
        at = readRecord(m_bytes, at, m_records);
}

std::optional<Jar> Jar::fromSpans(QByteArray bytes, QList<RecordSpan> spans)
{
    qsizetype reached = 0;
    for (const RecordSpan &record : spans) {
        if (!fits(record, bytes, reached))
            return std::nullopt;
        reached = record.begin + record.end;
    }
    Jar jar;
    jar.m_bytes = std::move(bytes);
    jar.m_records = std::move(spans);
    return jar;
}

int Jar::recordAt(qsizetype offset) const
{
    const auto after = std::ranges::upper_bound(m_records, offset, {}, &RecordSpan::begin);
    return m_records.isEmpty() ? -1 : std::max(0, int(after - m_records.begin()) - 1);
}

Splices Jar::apply(const Splices &splices)
{
    if (splices.isEmpty())
        return {};
    const ByteRange touched = spanOf(splices);
    const qsizetype oldSize = m_bytes.size();
    const Splices inverse = applySplices(m_bytes, splices);
    const qsizetype growth = m_bytes.size() - oldSize;

    // The reader carries nothing past a separator, so it can start at any record, and stop as soon as it
    // arrives at the start of an old record that lies beyond the edit.
    const int first = std::max(0, recordAt(touched.begin));
    qsizetype at = first == 0 ? contentStart(m_bytes) : m_records[first].begin;
    QList<RecordSpan> fresh;
    auto kept = m_records.begin() + first;
    while (true) {
        while (kept != m_records.end() && (kept->begin < touched.end || kept->begin + growth < at))
            ++kept;
        if (at >= m_bytes.size() || (kept != m_records.end() && kept->begin + growth == at))
            break;
        at = readRecord(m_bytes, at, fresh);
    }
    for (auto later = kept; later != m_records.end(); ++later)
        later->begin += qint32(growth);
    m_records.erase(m_records.begin() + first, kept);
    m_records.insert(first, fresh.size(), RecordSpan());
    std::ranges::move(fresh, m_records.begin() + first);
    return inverse;
}

} // namespace wj
