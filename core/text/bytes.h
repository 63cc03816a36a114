#pragma once

#include <QByteArray>
#include <QString>

namespace wj {

/// Byte offsets: `begin` is included, `end` is not.
struct ByteRange
{
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - begin; }
    bool contains(qsizetype offset) const { return begin <= offset && offset < end; }
    QByteArrayView in(QByteArrayView bytes) const { return bytes.sliced(begin, size()); }
    bool operator==(const ByteRange &) const = default;
};

/// One line of a file. `end` stops before its LF or CRLF, and `next` after it.
struct Line
{
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype next = 0;

    QByteArrayView in(QByteArrayView bytes) const { return bytes.sliced(begin, end - begin); }
};

Line lineFrom(QByteArrayView bytes, qsizetype begin);
qsizetype lineStart(QByteArrayView bytes, qsizetype offset);

/// The line ending used at `offset` or, on an unfinished last line, just before it. LF if there is none.
QByteArray lineEndingNear(QByteArrayView bytes, qsizetype offset);

/// Where the content starts: after a UTF-8 byte-order mark, if there is one.
qsizetype contentStart(QByteArrayView bytes);

/// Counted from 1; the column is in code points.
struct TextPosition
{
    int line = 1;
    int column = 1;
};
TextPosition positionOf(QByteArrayView bytes, qsizetype offset);

/// Decodes UTF-8. Each invalid byte becomes one U+FFFD.
QString toText(QByteArrayView bytes);

/// How many bytes the first `units` UTF-16 units of toText(bytes) came from.
qsizetype byteLengthOf(QByteArrayView bytes, qsizetype units);

qsizetype codePointCount(QByteArrayView bytes);

/// Strips Unicode white space from the end.
QByteArrayView trimmedEnd(QByteArrayView bytes);

/// Encodes `text`, reusing `original` for the start and end they share, so that invalid bytes there survive.
QByteArray encodeLike(QByteArrayView original, const QString &text);

/// Shows control codes as visible symbols, so that users' text cannot drive a terminal. Keeps LF and tab.
QString printable(QString text);

} // namespace wj
