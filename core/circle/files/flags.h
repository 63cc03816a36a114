#pragma once

#include "core/text/bytes.h"

#include <QList>

namespace wj::circle {

/// One word of 32 bits: a decimal mask, or a letter for each bit.
struct FlagWord
{
    quint32 mask = 0;
    bool hasLetters = false;
    bool hasJunk = false; ///< characters that the server passes over, or takes for another bit
};
FlagWord readFlagWord(QByteArrayView word);

/// The bits of words that have spaces between them, in ascending order. `shift` is added to those written as
/// letters.
QList<int> readFlags(QByteArrayView words, int shift = 0);

/// Rewrites only the words that differ, each in its own style. One that was zero gets letters if
/// `prefersLetters`. Bits beyond the words that there are make it fail.
std::optional<QByteArray> writeFlags(QByteArrayView words, const QList<int> &bits, bool prefersLetters,
                                     int shift = 0);

} // namespace wj::circle
