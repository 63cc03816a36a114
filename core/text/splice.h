#pragma once

#include "core/text/bytes.h"
#include "core/text/result.h"

#include <QList>

namespace wj {

/// Replaces one range of a file with other bytes.
struct Splice
{
    ByteRange range;
    QByteArray bytes;

    bool operator==(const Splice &) const = default;
};

/// Changes to one file that happen at once: ascending, disjoint, and all in the offsets from before.
using Splices = QList<Splice>;

/// Returns the splices that undo these. Their ranges are therefore where the new bytes lie.
Splices applySplices(QByteArray &bytes, const Splices &splices);

/// The smallest change that makes `range` read `replacement`; none if it does already.
Splices spliceDifference(QByteArrayView bytes, ByteRange range, QByteArrayView replacement);

/// Inserts whole lines, each with its ending, at the start of a line or at the end of the file.
/// A file without a final newline stays without one.
Splice insertLines(QByteArrayView bytes, qsizetype offset, QByteArray lines);

/// Replaces whole lines likewise, as narrowly as it can.
Splices replaceLines(QByteArrayView bytes, ByteRange range, QByteArray lines);

/// From the start of the first splice to the end of the last.
ByteRange spanOf(const Splices &splices);

/// Where `offset` lies once the splices are applied.
qsizetype offsetAfter(const Splices &splices, qsizetype offset);

/// Refuses splices that would write U+FFFD where there was none. It stands for a byte that could not be
/// shown, and writing it would lose that byte.
Result<Splices> unlessLosingBytes(QByteArrayView bytes, const Splices &splices);

void sortSplices(Splices &splices);

} // namespace wj
