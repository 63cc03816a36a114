#pragma once

#include "core/text/splice.h"

#include <QByteArrayList>

namespace wj {

/// Items that two lists do not share: the old list's from `was` to `wasEnd`, and the new one's likewise.
struct Hunk
{
    qsizetype was = 0;
    qsizetype wasEnd = 0;
    qsizetype now = 0;
    qsizetype nowEnd = 0;
};

/// In order. Items that each list has once are matched first, so any number of changes to them stay apart.
QList<Hunk> hunksBetween(const QList<int> &was, const QList<int> &now);
QList<Hunk> hunksBetween(const QByteArrayList &was, const QByteArrayList &now);

/// One item's place in each list.
struct Pairing
{
    qsizetype was = 0;
    qsizetype now = 0;
};
/// The longest chain of these that ascends in both lists. They are given in the old list's order.
QList<Pairing> longestChain(const QList<Pairing> &pairs);

/// The whole lines to replace to turn `from` into `to`. Past a thousand differing lines it stops looking for
/// the fewest, and replaces everything from the first difference to the last.
Splices diffLines(QByteArrayView from, QByteArrayView to);

} // namespace wj
