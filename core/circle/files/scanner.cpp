#include "core/circle/files/scanner.h"

#include <algorithm>
#include <tuple>

namespace wj::circle {

qsizetype Scanner::afterSpace() const
{
    qsizetype at = m_at;
    while (at < m_end && isBlank(m_bytes[at]))
        ++at;
    return at;
}

bool Scanner::takes(char letter)
{
    const bool isThere = m_at < m_end && m_bytes[m_at] == letter;
    m_at += isThere ? 1 : 0;
    return isThere;
}

std::optional<Token> Scanner::number()
{
    constexpr qint64 huge = 100'000'000'000'000'000;
    const qsizetype begin = afterSpace();
    const bool hasSign = begin < m_end && (m_bytes[begin] == '-' || m_bytes[begin] == '+');
    const qsizetype digits = begin + (hasSign ? 1 : 0);
    qsizetype at = digits;
    qint64 value = 0;
    for (; at < m_end && isDigit(m_bytes[at]); ++at)
        value = std::min(value, huge) * 10 + (m_bytes[at] - '0');
    if (at == digits)
        return std::nullopt;
    m_at = at;
    return Token{{begin, at}, m_bytes[begin] == '-' ? -value : value};
}

std::optional<Token> Scanner::decimal()
{
    const qsizetype begin = afterSpace();
    qsizetype at = begin;
    while (at < m_end && (isDigit(m_bytes[at]) || QByteArrayView(".+-").contains(m_bytes[at])))
        ++at;
    bool isNumber = false;
    std::ignore = ByteRange{begin, at}.in(m_bytes).toDouble(&isNumber);
    if (!isNumber)
        return std::nullopt;
    m_at = at;
    return Token{{begin, at}};
}

std::optional<Token> Scanner::dice(DiceParts *parts)
{
    Scanner ahead = *this;
    const auto count = ahead.number();
    const auto sides = count && ahead.takes('d') ? ahead.number() : std::nullopt;
    const auto bonus = sides && ahead.takes('+') ? ahead.number() : std::nullopt;
    if (!bonus)
        return std::nullopt;
    *this = ahead;
    if (parts)
        *parts = {count->value, sides->value, bonus->value};
    return Token{{count->range.begin, m_at}};
}

std::optional<Token> Scanner::words(int count)
{
    const qsizetype begin = afterSpace();
    if (begin == m_end)
        return std::nullopt;
    for (; count > 0 && afterSpace() < m_end; --count) {
        m_at = afterSpace();
        while (m_at < m_end && !isBlank(m_bytes[m_at]))
            ++m_at;
    }
    return Token{{begin, m_at}};
}

ByteRange Scanner::rest() const
{
    ByteRange range{afterSpace(), m_end};
    while (range.size() > 0 && isBlank(m_bytes[range.end - 1]))
        --range.end;
    return range;
}

int Scanner::wordsLeft() const
{
    int count = 0;
    for (Scanner ahead = *this; ahead.words();)
        ++count;
    return count;
}

} // namespace wj::circle
