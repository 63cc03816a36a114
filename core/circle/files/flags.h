#pragma once

#include "core/text/bytes.h"

#include <QList>

namespace wj::circle {

/// One word of 32 bits: a decimal mask, or a letter for each bit.
struct FlagWord
{
    quint32 mask = 0;
    quint64 wideMask = 0; ///< as a game with one word of 64 bits has it
    bool hasLetters = false;
    bool hasJunk = false; ///< characters that the server passes over, or takes for another bit
};
FlagWord readFlagWord(QByteArrayView word);

/// The bits of words that have spaces between them, in ascending order. `shift` is added to those written as
/// letters.
QList<int> readFlags(QByteArrayView words, int shift = 0);

/// Rewrites only the words that differ, each in its own style. One that was zero gets letters if
/// `prefersLetters`. Bits beyond the words that there are make it fail. A word alone may have 64 if it has
/// more than 32 already, or with `isWide`.
std::optional<QByteArray> writeFlags(QByteArrayView words, const QList<int> &bits, bool prefersLetters,
                                     int shift = 0, bool isWide = false);

} // namespace wj::circle
