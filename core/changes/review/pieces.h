#pragma once

#include "core/text/splice.h"

#include <functional>

/// Matches the pieces of two versions of some bytes: the records of a file, or the fields of a record.
namespace wj::review {

struct Piece
{
    ByteRange range;
    int index = -1;          ///< of the record or field, or -1 for what lies between them
    bool standsAlone = true; ///< it can be put in or taken out by itself
    bool staysLast = false;
};

struct Version
{
    QByteArrayView bytes;
    ByteRange range;
    QList<Piece> pieces; ///< in order, without those that lie between
    /// What the other version would call it too. With no key, a piece is known by its bytes. Pieces whose
    /// keys start with a number are kept in its order.
    std::function<QByteArray(int index)> keyOf;
};

/// One way in which the versions differ. Either range may be empty, and then says where the other would go.
struct Step
{
    enum Kind {
        Paired, ///< one piece, with other bytes
        Added,
        Removed,
        Moved,   ///< its bytes may differ too
        Swapped, ///< bytes between pieces, with any pieces that cannot stand alone
    };
    Kind kind = Swapped;
    ByteRange was;
    ByteRange now;
    QList<int> wasPieces;
    QList<int> nowPieces;
    qsizetype home = 0; ///< in the new bytes, where a piece that moved belongs
};

/// Every byte that differs is in some step. `areAlike` may pair pieces of different keys that took each
/// other's place.
QList<Step> stepsBetween(const Version &was, const Version &now,
                         const std::function<bool(int was, int now)> &areAlike);

/// What takes back just this step. A piece that moved keeps its new bytes.
Splices undoOf(const Step &step, QByteArrayView was, QByteArrayView now);

} // namespace wj::review
