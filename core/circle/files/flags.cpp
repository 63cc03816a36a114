#include "core/circle/files/flags.h"

#include "core/circle/files/scanner.h"

#include <algorithm>
#include <bit>

namespace wj::circle {

namespace {

constexpr int wordBits = 32;
constexpr int smallLetters = 26;

QByteArray lettersOf(quint64 mask)
{
    QByteArray letters;
    for (int bit = 0; bit < 2 * smallLetters; ++bit) {
        if ((mask >> bit & 1) != 0)
            letters += char(bit < smallLetters ? 'a' + bit : 'A' + bit - smallLetters);
    }
    return letters.isEmpty() ? QByteArray("0") : letters;
}

} // namespace

FlagWord readFlagWord(QByteArrayView word)
{
    if (std::ranges::all_of(word.sliced(word.startsWith('-') ? 1 : 0), isDigit)) {
        const auto mask = quint32(Scanner(word).number().value_or(Token()).value);
        const quint64 wide = word.toULongLong();
        return {mask, wide == 0 ? mask : wide};
    }
    FlagWord read;
    for (const char letter : word) {
        const bool isSmall = letter >= 'a' && letter <= 'z';
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (const int bit = isSmall ? letter - 'a' : smallLetters + letter - 'A'; isSmall || isCapital) {
            read.mask |= 1U << (bit % wordBits);
            read.wideMask |= 1ULL << bit;
        }
        read.hasLetters = read.hasLetters || isSmall || isCapital;
        const bool isFlag = isSmall || (isCapital && letter <= 'F');
        read.hasJunk = read.hasJunk || !isFlag;
    }
    return read;
}

QList<int> readFlags(QByteArrayView words, int shift)
{
    QList<int> bits;
    Scanner scanner(words);
    const bool isAlone = scanner.wordsLeft() == 1;
    for (int first = 0; const auto token = scanner.words(); first += wordBits) {
        const FlagWord word = readFlagWord(token->range.in(words));
        for (quint64 left = isAlone ? word.wideMask : word.mask; left != 0; left &= left - 1)
            bits.append(first + std::countr_zero(left) + (word.hasLetters ? shift : 0));
    }
    return bits;
}

std::optional<QByteArray> writeFlags(QByteArrayView words, const QList<int> &bits, bool prefersLetters,
                                     int shift, bool isWide)
{
    QByteArray written;
    qsizetype copied = 0;
    qsizetype placed = 0;
    Scanner scanner(words);
    for (int first = 0; const auto token = scanner.words(); first += wordBits) {
        const FlagWord old = readFlagWord(token->range.in(words));
        const bool isLong = Scanner(words).wordsLeft() == 1 && (isWide || old.wideMask != old.mask);
        const bool usesLetters = old.wideMask == 0 ? prefersLetters : old.hasLetters;
        const int width = !isLong ? wordBits : usesLetters ? 2 * smallLetters : 2 * wordBits;
        quint64 mask = 0;
        for (const int bit : bits) {
            if (const int own = bit - first - (usesLetters ? shift : 0); own >= 0 && own < width) {
                mask |= 1ULL << own;
                ++placed;
            }
        }
        if (isLong ? mask == old.wideMask : mask == old.mask && !old.hasJunk)
            continue;
        written += ByteRange{copied, token->range.begin}.in(words);
        written += usesLetters ? lettersOf(mask) : QByteArray::number(mask);
        copied = token->range.end;
    }
    if (placed != bits.size())
        return std::nullopt;
    return written.append(words.sliced(copied));
}

} // namespace wj::circle
