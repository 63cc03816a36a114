#pragma once

#include "core/text/splice.h"

#include <QStringList>

#include <optional>

namespace wj {

/// By convention, the field that tells a record from the others, and the name that its free text goes by.
constexpr QStringView keyField(u"Ref");
constexpr QStringView textField(u"Description");

/// One appearance of a field: its line and its continuations. Offsets count from the start of the record,
/// so an edit elsewhere leaves them valid.
struct FieldSpan
{
    qint32 begin = 0;
    qint32 nameBegin = 0;
    qint32 colon = 0;
    qint32 end = 0;

    bool operator==(const FieldSpan &) const = default;
};

/// A record with the comments before it and the `%%` line after it.
struct RecordSpan
{
    qint32 begin = 0;     ///< in the file; the others count from here
    qint32 textBegin = 0; ///< equals `separator` when there is no free text
    qint32 separator = 0; ///< equals `end` when the last `%%` is left out
    qint32 end = 0;
    QList<FieldSpan> fields; ///< shared, so that copying a jar for an edit allocates nothing for each record

    bool operator==(const RecordSpan &) const = default;
};

/// Reads one record. It is a view: valid until its jar changes. Field names match in any letter case.
class Record
{
public:
    Record(QByteArrayView file, const RecordSpan &span) : m_file(file), m_span(&span) {}

    bool has(QStringView name) const;
    /// The field's lines and repeats joined by spaces, untrimmed and before `@` expansion.
    QString value(QStringView name) const { return findValue(name).value_or(QString()); }
    /// The same, or nothing if there is no such field.
    std::optional<QString> findValue(QStringView name) const;
    QByteArray rawValue(QStringView name) const;
    /// Each name once, as first spelt, in file order.
    QStringList names() const;

    /// Every value under its upper-case name, in file order, with the free text under `DESCRIPTION`.
    QList<std::pair<QString, QString>> values() const;

    bool hasText() const { return textRange().size() > 0; }
    /// Any Description field, then the free text, with the file's line breaks.
    std::optional<QByteArray> rawDescription() const;
    QString description() const { return toText(rawDescription().value_or(QByteArray())); }

    // Where things lie in the file.
    ByteRange range() const { return absolute(0, m_span->end); }
    ByteRange textRange() const { return absolute(m_span->textBegin, m_span->separator); }
    ByteRange separatorRange() const { return absolute(m_span->separator, m_span->end); }
    const QList<FieldSpan> &fields() const { return m_span->fields; }
    ByteRange range(const FieldSpan &field) const { return absolute(field.begin, field.end); }
    ByteRange nameRange(const FieldSpan &field) const { return absolute(field.nameBegin, field.colon); }
    QByteArrayView name(const FieldSpan &field) const { return nameRange(field).in(m_file); }
    const FieldSpan *find(QStringView name) const;
    /// The data of each line that makes up the value.
    QList<ByteRange> dataRanges(const FieldSpan &field) const;
    QList<ByteRange> dataRanges(QStringView name) const;

private:
    ByteRange absolute(qint32 begin, qint32 end) const
    {
        return {m_span->begin + begin, m_span->begin + end};
    }

    QByteArrayView m_file;
    const RecordSpan *m_span;
};

/// The bytes of a record jar and where its records lie. Reading never fails, and agrees with the game's
/// reader except that a leading byte-order mark is skipped.
class Jar
{
public:
    Jar() = default;
    explicit Jar(QByteArray bytes);
    /// Takes spans from a cache in place of reading. Fails if any does not fit the bytes.
    static std::optional<Jar> fromSpans(QByteArray bytes, QList<RecordSpan> spans);

    const QByteArray &bytes() const { return m_bytes; }
    const QList<RecordSpan> &spans() const { return m_records; }
    int size() const { return int(m_records.size()); }
    Record operator[](int index) const { return {m_bytes, m_records[index]}; }
    /// The record at `offset`, or else the one before it, or else the first. -1 in an empty jar.
    int recordAt(qsizetype offset) const;

    /// Re-reads only the records touched, and returns the splices that undo these.
    Splices apply(const Splices &splices);

private:
    QByteArray m_bytes;
    QList<RecordSpan> m_records;
};

} // namespace wj
