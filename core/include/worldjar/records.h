#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <expected>
#include <optional>

/// Binary records, the format of Worldjar's caches. resources/manual/binary-formats.md gives the layout.
/// This header is public: what it declares keeps working in later releases.
namespace wj::records {

template <typename T>
using Result = std::expected<T, QString>;

/// Named, typed fields in order. `T` is one of bool, qint64, double, QString, QByteArray and Record.
///
/// A search starts after the previous hit and wraps round, so reading in written order costs one step a
/// field, and repeats of a name come back in turn. Fields that are never asked for, even of unknown types,
/// are written back unchanged.
class Record
{
public:
    /// Checks every length in `body`.
    static Result<Record> decode(QByteArray body);
    const QByteArray &encoded() const { return m_body; }

    /// Appends a field. Names are cut at 255 bytes.
    template <typename T>
    void add(QByteArrayView name, const T &value);
    /// Replaces the first field of this name, or appends one.
    template <typename T>
    void put(QByteArrayView name, const T &value);

    /// Removes every field of this name.
    void remove(QByteArrayView name);

    /// A missing field is an error that names it; so is a field of another type.
    template <typename T>
    Result<T> get(QByteArrayView name);
    /// A missing field gives `fallback`; a field of another type is still an error.
    template <typename T>
    Result<T> get(QByteArrayView name, T fallback);

    qsizetype count(QByteArrayView name) const;
    /// Every field's name, in order.
    QList<QByteArray> names() const;

private:
    std::optional<qsizetype> seek(QByteArrayView name);

    QByteArray m_body;
    qsizetype m_cursor = 0;
};

/// What a file of records is for. A reader refuses another kind or major version, and accepts any minor.
struct Format
{
    QByteArray kind; ///< four bytes
    quint16 major = 1;
    quint16 minor = 0;
};

QByteArray encodeHeader(const Format &format);
/// The bytes to write at `offset` in the file. The offset seeds the checksum, so a moved record fails it.
QByteArray encodeRecord(const Record &record, qsizetype offset);

/// Reads records one after another. It keeps a view of `file`, which must outlive it.
class Reader
{
public:
    static Result<Reader> open(QByteArrayView file, const Format &format);

    bool atEnd() const { return m_offset == m_file.size(); }
    qsizetype offset() const { return m_offset; }
    /// On damage it gives the offset and the cause, and does not advance.
    Result<Record> next();

private:
    Reader(QByteArrayView file, qsizetype offset) : m_file(file), m_offset(offset) {}

    QByteArrayView m_file;
    qsizetype m_offset;
};

/// XXH3, 64 bits.
quint64 checksum(QByteArrayView bytes, quint64 seed = 0);

} // namespace wj::records
