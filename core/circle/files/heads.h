#pragma once

#include "core/circle/files/kinds.h"
#include "core/text/bytes.h"

#include <QMap>

namespace wj::circle {

using Words = QList<QByteArrayView>;

/// The texts and data lines at the start of a record, told apart by their looks and by no grammar. A few will
/// be wrong, so only what many agree on counts. It is a view of its file.
struct Head
{
    QList<QByteArrayView> texts;
    QList<Words> lines;
    int exitTexts = 0; ///< how many a room's first exit has
};

/// Records with as many texts, and with the same lengths and sorts of word on each line.
struct LikeHeads
{
    int count = 0;
    int files = 0;
    QList<Head> samples;
};
/// By a key that tells them apart.
using Heads = QMap<QByteArray, LikeHeads>;
Heads headsIn(Kind kind, QByteArrayView bytes);

enum class WordSort : char { Number, Letters, Decimal, Dice, Marked, Odd };
/// `Marked` is a number straight after a letter, such as `X30`.
WordSort sortOf(QByteArrayView word);
Words wordsOf(QByteArrayView line);

/// Whether it looks like a further data line, and not like the start of a block.
bool continuesData(QByteArrayView line);
/// A capital alone on its line, which starts a block.
bool isTag(QByteArrayView line);
/// The number on a line that is only `#` and digits.
std::optional<qint64> vnumAlone(QByteArrayView line);
/// Where vnums are wide, one ends its file only if no record follows it.
bool endsWideFile(QByteArrayView bytes, Line heading);

} // namespace wj::circle
