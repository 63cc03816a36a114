#include "core/records/large_record.h"
#include "core/records/little_endian.h"
#include "core/text/bytes.h"
#include "core/text/result.h"

#include <worldjar/records.h>

namespace wj::records {
namespace {

template <typename T>
constexpr quint8 typeCode = std::is_same_v<T, bool>         ? 1
                            : std::is_same_v<T, qint64>     ? 2
                            : std::is_same_v<T, double>     ? 3
                            : std::is_same_v<T, QString>    ? 4
                            : std::is_same_v<T, QByteArray> ? 5
                                                            : 6;

constexpr qsizetype fieldOverhead = 6; // name length, type and value length

struct StoredField
{
    QByteArrayView name;
    quint8 type = 0;
    QByteArrayView value;
    qsizetype end = 0;
};

std::optional<StoredField> fieldAt(QByteArrayView body, qsizetype at)
{
    const qsizetype nameLength = uchar(body[at]);
    const qsizetype valueBegin = at + nameLength + fieldOverhead;
    if (valueBegin > body.size())
        return std::nullopt;
    const qsizetype valueLength = numberAt<quint32>(body, valueBegin - 4);
    if (valueLength > body.size() - valueBegin)
        return std::nullopt;
    return StoredField{body.sliced(at + 1, nameLength), uchar(body[at + 1 + nameLength]),
                       body.sliced(valueBegin, valueLength), valueBegin + valueLength};
}

/// All that comes before the value.
QByteArray fieldHead(QByteArrayView name, quint8 type, qsizetype valueLength)
{
    name = name.left(255);
    QByteArray head;
    head.reserve(name.size() + fieldOverhead);
    head.append(char(name.size())).append(name).append(char(type));
    appendNumber(head, quint32(valueLength));
    return head;
}

template <typename T>
void appendField(QByteArray &body, QByteArrayView name, const T &value)
{
    QByteArray stored;
    if constexpr (std::is_same_v<T, bool>)
        stored += char(value);
    else if constexpr (std::is_arithmetic_v<T>)
        appendNumber(stored, std::bit_cast<quint64>(value));
    else if constexpr (std::is_same_v<T, QString>)
        stored = value.toUtf8();
    else if constexpr (std::is_same_v<T, Record>)
        stored = value.encoded();
    else
        stored = value;
    body.append(fieldHead(name, typeCode<T>, stored.size())).append(stored);
}

template <typename T>
Result<T> decodeValue(const StoredField &field)
{
    if (field.type != typeCode<T>)
        return refuse(
            Tr::tr("the field “%1” has type %2, not %3")
                .arg(toText(field.name), QString::number(field.type), QString::number(typeCode<T>)));
    if constexpr (std::is_same_v<T, bool>) {
        if (field.value.size() == 1 && uchar(field.value[0]) <= 1)
            return field.value[0] == 1;
    } else if constexpr (std::is_arithmetic_v<T>) {
        if (field.value.size() == sizeof(T))
            return std::bit_cast<T>(numberAt<quint64>(field.value, 0));
    } else if constexpr (std::is_same_v<T, QString>) {
        if (field.value.isValidUtf8())
            return toText(field.value);
    } else if constexpr (std::is_same_v<T, Record>) {
        return Record::decode(field.value.toByteArray());
    } else {
        return field.value.toByteArray();
    }
    return refuse(Tr::tr("the field “%1” holds a value that its type cannot have").arg(toText(field.name)));
}

} // namespace

Result<Record> Record::decode(QByteArray body)
{
    for (qsizetype at = 0; at < body.size();) {
        const auto field = fieldAt(body, at);
        if (!field)
            return refuse(Tr::tr("a field runs past the end of its record"));
        at = field->end;
    }
    Record record;
    record.m_body = std::move(body);
    return record;
}

std::optional<qsizetype> Record::seek(QByteArrayView name)
{
    for (qsizetype searched = 0; searched < m_body.size();) {
        const qsizetype at = m_cursor;
        const StoredField field = *fieldAt(m_body, at);
        m_cursor = field.end % m_body.size();
        if (field.name == name)
            return at;
        searched += field.end - at;
    }
    return std::nullopt;
}

template <typename T>
void Record::add(QByteArrayView name, const T &value)
{
    appendField(m_body, name, value);
}

template <typename T>
void Record::put(QByteArrayView name, const T &value)
{
    m_cursor = 0;
    const qsizetype at = seek(name).value_or(m_body.size());
    QByteArray field;
    appendField(field, name, value);
    m_body.replace(at, at < m_body.size() ? fieldAt(m_body, at)->end - at : 0, field);
    m_cursor = 0;
}

template <typename T>
Result<T> Record::get(QByteArrayView name)
{
    if (const auto at = seek(name))
        return decodeValue<T>(*fieldAt(m_body, *at));
    return refuse(Tr::tr("the field “%1” is missing").arg(toText(name)));
}

template <typename T>
Result<T> Record::get(QByteArrayView name, T fallback)
{
    if (const auto at = seek(name))
        return decodeValue<T>(*fieldAt(m_body, *at));
    return fallback;
}

void Record::remove(QByteArrayView name)
{
    QByteArray kept;
    for (qsizetype at = 0; at < m_body.size();) {
        const StoredField field = *fieldAt(m_body, at);
        if (field.name != name)
            kept += ByteRange{at, field.end}.in(m_body);
        at = field.end;
    }
    m_body = kept;
    m_cursor = 0;
}

qsizetype Record::count(QByteArrayView name) const
{
    return names().count(name.toByteArray());
}

QList<QByteArray> Record::names() const
{
    QList<QByteArray> names;
    for (qsizetype at = 0; at < m_body.size();) {
        const StoredField field = *fieldAt(m_body, at);
        names.append(field.name.toByteArray());
        at = field.end;
    }
    return names;
}

void LargeRecord::append(const QByteArray &part)
{
    constexpr qsizetype worthSharing = 64 << 10;
    if (m_parts.isEmpty() || std::max(m_parts.last().size(), part.size()) >= worthSharing)
        m_parts.append(part);
    else
        m_parts.last() += part;
    m_size += part.size();
}

void LargeRecord::add(QByteArrayView name, const QByteArray &bytes)
{
    append(fieldHead(name, typeCode<QByteArray>, bytes.size()));
    append(bytes);
}

void LargeRecord::add(QByteArrayView name, const LargeRecord &nested)
{
    append(fieldHead(name, typeCode<Record>, nested.m_size));
    for (const QByteArray &part : nested.m_parts)
        append(part);
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be parenthesised
#define WORLDJAR_FIELD_TYPE(T)                                                                               \
    template void Record::add(QByteArrayView, const T &);                                                    \
    template void Record::put(QByteArrayView, const T &);                                                    \
    template Result<T> Record::get(QByteArrayView);                                                          \
    template Result<T> Record::get(QByteArrayView, T)
// NOLINTEND(bugprone-macro-parentheses)
WORLDJAR_FIELD_TYPE(bool);
WORLDJAR_FIELD_TYPE(qint64);
WORLDJAR_FIELD_TYPE(double);
WORLDJAR_FIELD_TYPE(QString);
WORLDJAR_FIELD_TYPE(QByteArray);
WORLDJAR_FIELD_TYPE(Record);

} // namespace wj::records
