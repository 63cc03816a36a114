#include "core/text/bytes.h"

#include <QStringDecoder>

#include <algorithm>

namespace wj {
namespace {

bool isContinuationByte(char byte)
{
    return (uchar(byte) & 0xC0) == 0x80;
}

/// The length of the valid sequence that starts `bytes`, or 1 for an invalid byte.
qsizetype sequenceLength(QByteArrayView bytes)
{
    const qsizetype claimed = std::countl_one(uchar(bytes.front()));
    return claimed > 1 && claimed <= bytes.size() && bytes.first(claimed).isValidUtf8() ? claimed : 1;
}

/// The length of the space beyond ASCII that `bytes` end in, or zero.
qsizetype wideSpaceAtEnd(QByteArrayView bytes)
{
    qsizetype length = 1;
    while (length < std::min<qsizetype>(3, bytes.size()) && isContinuationByte(bytes[bytes.size() - length]))
        ++length;
    const QString last = toText(bytes.last(length));
    return last.size() == 1 && last[0].isSpace() ? length : 0;
}

} // namespace

Line lineFrom(QByteArrayView bytes, qsizetype begin)
{
    const qsizetype feed = bytes.indexOf('\n', begin);
    if (feed < 0)
        return {begin, bytes.size(), bytes.size()};
    return {begin, feed > begin && bytes[feed - 1] == '\r' ? feed - 1 : feed, feed + 1};
}

qsizetype lineStart(QByteArrayView bytes, qsizetype offset)
{
    // Qt 6.8 looks at one byte even of an empty view.
    return std::max(offset == 0 ? 0 : bytes.first(offset).lastIndexOf('\n') + 1, contentStart(bytes));
}

QByteArray lineEndingNear(QByteArrayView bytes, qsizetype offset)
{
    qsizetype feed = bytes.indexOf('\n', offset);
    if (feed < 0 && !bytes.isEmpty())
        feed = bytes.lastIndexOf('\n');
    return feed > 0 && bytes[feed - 1] == '\r' ? "\r\n" : "\n";
}

qsizetype contentStart(QByteArrayView bytes)
{
    return bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0;
}

TextPosition positionOf(QByteArrayView bytes, qsizetype offset)
{
    const qsizetype start = std::min(lineStart(bytes, offset), offset);
    return {int(bytes.first(offset).count('\n')) + 1,
            int(codePointCount(ByteRange{start, offset}.in(bytes))) + 1};
}

QString toText(QByteArrayView bytes)
{
    using Flag = QStringDecoder::Flag;
    return QStringDecoder(QStringDecoder::Utf8, Flag::Stateless | Flag::ConvertInitialBom)(bytes);
}

qsizetype byteLengthOf(QByteArrayView bytes, qsizetype units)
{
    qsizetype at = 0;
    while (units > 0 && at < bytes.size()) {
        const qsizetype length = sequenceLength(bytes.sliced(at));
        units -= length == 4 ? 2 : 1;
        at += length;
    }
    return at;
}

qsizetype codePointCount(QByteArrayView bytes)
{
    return bytes.size() - std::ranges::count_if(bytes, isContinuationByte);
}

QByteArrayView trimmedEnd(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qsizetype length =
            uchar(bytes.back()) < 0x80 ? qsizetype(QChar::isSpace(bytes.back())) : wideSpaceAtEnd(bytes);
        if (length == 0)
            break;
        bytes.chop(length);
    }
    return bytes;
}

QByteArray encodeLike(QByteArrayView original, const QString &text)
{
    if (original.isValidUtf8())
        return text.toUtf8();
    const QString before = toText(original);
    const qsizetype shortest = std::min(before.size(), text.size());
    qsizetype head = 0;
    while (head < shortest && before[head] == text[head])
        ++head;
    head -= head > 0 && text[head - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail = 0;
    while (tail < shortest - head && before[before.size() - 1 - tail] == text[text.size() - 1 - tail])
        ++tail;
    tail -= tail > 0 && text[text.size() - tail].isLowSurrogate() ? 1 : 0;
    return original.first(byteLengthOf(original, head)).toByteArray()
           + text.sliced(head, text.size() - head - tail).toUtf8()
           + original.sliced(byteLengthOf(original, before.size() - tail)).toByteArray();
}

QString printable(QString text)
{
    constexpr char16_t controlPictures = 0x2400;
    for (QChar &unit : text) {
        if (unit.category() == QChar::Other_Control && unit != u'\n' && unit != u'\t')
            unit =
                unit.unicode() < 0x20 ? QChar(controlPictures + unit.unicode()) : QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace wj
