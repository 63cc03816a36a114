#pragma once

#include <QByteArrayList>

namespace wj::review {

/// Items that two lists do not share: the old list's from `was` to `wasEnd`, and the new one's likewise.
struct Hunk
{
    qsizetype was = 0;
    qsizetype wasEnd = 0;
    qsizetype now = 0;
    qsizetype nowEnd = 0;
};

/// In order. Items that each list has once are matched first, so any number of changes to them stay apart.
QList<Hunk> hunksBetween(const QByteArrayList &was, const QByteArrayList &now);

} // namespace wj::review
