#pragma once

#include "core/text/bytes.h"

#include <optional>

namespace wj::circle {

struct Token
{
    ByteRange range;
    qint64 value = 0;
};

struct DiceParts
{
    qint64 count = 0;
    qint64 sides = 0;
    qint64 bonus = 0;
};

/// Takes values from one line as C's `scanf` does: each may follow white space, and need not be followed by
/// any. Where there is no such value, it stays where it is.
class Scanner
{
public:
    Scanner(QByteArrayView bytes, ByteRange range) : m_bytes(bytes), m_at(range.begin), m_end(range.end) {}
    explicit Scanner(QByteArrayView bytes) : Scanner(bytes, {0, bytes.size()}) {}

    std::optional<Token> number();
    std::optional<Token> decimal();
    /// `NdN+N`, exactly.
    std::optional<Token> dice(DiceParts *parts = nullptr);
    /// Up to `count` runs of anything but white space, as one token.
    std::optional<Token> words(int count = 1);
    /// What is left, without the white space round it.
    ByteRange rest() const;
    int wordsLeft() const;

private:
    qsizetype afterSpace() const;
    bool takes(char letter);

    QByteArrayView m_bytes;
    qsizetype m_at;
    qsizetype m_end;
};

constexpr bool isBlank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

} // namespace wj::circle
