#include "core/records/frame.h"
#include "core/records/large_record.h"
#include "core/records/little_endian.h"
#include "core/text/bytes.h"
#include "core/text/result.h"

#include <worldjar/records.h>

#include <xxhash.h>

namespace wj::records {
namespace {

// Like PNG's, the signature shows at once whether line endings or the top bit were tampered with.
constexpr QByteArrayView signature("\x89WJB\r\n\x1a\n");
constexpr qsizetype headerSize = 16 + checksumSize;

} // namespace

quint64 checksum(QByteArrayView bytes, quint64 seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

QByteArray encodeHeader(const Format &format)
{
    QByteArray header = signature.toByteArray() + format.kind.leftJustified(4, ' ', true);
    appendNumber(header, format.major);
    appendNumber(header, format.minor);
    appendNumber(header, checksum(header));
    return header;
}

QByteArray encodeRecord(const Record &record, qsizetype offset)
{
    QByteArray framed;
    framed.reserve(lengthSize + record.encoded().size() + checksumSize);
    appendNumber(framed, quint32(record.encoded().size()));
    framed += record.encoded();
    appendNumber(framed, checksum(framed, offset));
    return framed;
}

QByteArrayList LargeRecord::encoded(qsizetype offset) const
{
    QByteArray length;
    appendNumber(length, quint32(m_size));
    QByteArrayList parts = m_parts;
    parts.first().prepend(length);
    XXH3_state_t state{};
    XXH3_64bits_reset_withSeed(&state, offset);
    for (const QByteArray &part : std::as_const(parts))
        XXH3_64bits_update(&state, part.constData(), part.size());
    QByteArray sum;
    appendNumber(sum, quint64(XXH3_64bits_digest(&state)));
    return parts.size() == 1 ? QByteArrayList{parts.first() + sum} : parts << sum;
}

Result<Reader> Reader::open(QByteArrayView file, const Format &format)
{
    if (!file.startsWith(signature))
        return refuse(Tr::tr("it does not start with Worldjar’s signature"));
    if (file.size() < headerSize || numberAt<quint64>(file, 16) != checksum(file.first(16)))
        return refuse(Tr::tr("its header is damaged"));
    if (file.sliced(8, 4) != format.kind.leftJustified(4, ' ', true))
        return refuse(
            Tr::tr("it is of kind “%1”, not “%2”").arg(toText(file.sliced(8, 4)), toText(format.kind)));
    if (const auto major = numberAt<quint16>(file, 12); major != format.major)
        return refuse(Tr::tr("it has format version %1, and this program reads version %2")
                          .arg(major)
                          .arg(format.major));
    return Reader(file, headerSize);
}

Result<Record> Reader::next()
{
    const auto damaged = [this](const QString &cause) {
        return Tr::tr("at byte %1, %2").arg(m_offset).arg(cause);
    };
    const QByteArrayView rest = m_file.sliced(m_offset);
    if (rest.size() < lengthSize + checksumSize
        || numberAt<quint32>(rest, 0) > rest.size() - lengthSize - checksumSize)
        return refuse(damaged(Tr::tr("a record is cut short")));
    const QByteArrayView framed = rest.first(lengthSize + numberAt<quint32>(rest, 0));
    if (numberAt<quint64>(rest, framed.size()) != checksum(framed, m_offset))
        return refuse(damaged(Tr::tr("a record fails its checksum")));
    auto record = Record::decode(framed.sliced(lengthSize).toByteArray()).transform_error(damaged);
    if (record)
        m_offset += framed.size() + checksumSize;
    return record;
}

} // namespace wj::records
