#include "core/circle/files/flags.h"

#include "core/circle/files/scanner.h"

#include <algorithm>

namespace wj::circle {

namespace {

constexpr int wordBits = 32;
constexpr int smallLetters = 26;

QByteArray lettersOf(quint32 mask)
{
    QByteArray letters;
    for (int bit = 0; bit < wordBits; ++bit) {
        if ((mask >> bit & 1) != 0)
            letters += char(bit < smallLetters ? 'a' + bit : 'A' + bit - smallLetters);
    }
    return letters.isEmpty() ? QByteArray("0") : letters;
}

} // namespace

FlagWord readFlagWord(QByteArrayView word)
{
    if (std::ranges::all_of(word.sliced(word.startsWith('-') ? 1 : 0), isDigit))
        return {quint32(Scanner(word).number().value_or(Token()).value)};
    FlagWord read;
    for (const char letter : word) {
        const bool isSmall = letter >= 'a' && letter <= 'z';
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (isSmall || isCapital)
            read.mask |= 1U << ((isSmall ? letter - 'a' : smallLetters + letter - 'A') % wordBits);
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
    for (int first = 0; const auto token = scanner.words(); first += wordBits) {
        const FlagWord word = readFlagWord(token->range.in(words));
        for (int bit = 0; bit < wordBits; ++bit) {
            if ((word.mask >> bit & 1) != 0)
                bits.append(first + bit + (word.hasLetters ? shift : 0));
        }
    }
    return bits;
}

std::optional<QByteArray> writeFlags(QByteArrayView words, const QList<int> &bits, bool prefersLetters,
                                     int shift)
{
    QByteArray written;
    qsizetype copied = 0;
    qsizetype placed = 0;
    Scanner scanner(words);
    for (int first = 0; const auto token = scanner.words(); first += wordBits) {
        const FlagWord old = readFlagWord(token->range.in(words));
        const bool usesLetters = old.mask == 0 ? prefersLetters : old.hasLetters;
        quint32 mask = 0;
        for (const int bit : bits) {
            if (const int own = bit - first - (usesLetters ? shift : 0); own >= 0 && own < wordBits) {
                mask |= 1U << own;
                ++placed;
            }
        }
        if (mask == old.mask && !old.hasJunk)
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
