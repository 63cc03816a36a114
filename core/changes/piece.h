#pragma once

#include "core/text/merge.h"

namespace wj::changes {

/// Some bytes of a file that mean one thing: the file, a record, a field, one entry of a list. A game cuts
/// its files into pieces, and the merge works on those alone.
struct Piece
{
    QByteArray bytes;

    // Which piece of another version it is, among the parts of the same whole.

    QByteArray slot; ///< the same in any version. Pieces without one are aligned as a sequence.
    /// For those: ways of telling that a changed piece is this one, the surest first.
    QByteArrayList clues;
    /// With no clue left, a piece is the one of the same kin that stood in its place.
    QByteArray kin;
    /// New pieces with one claim cannot both be there, such as two resets of one door.
    QByteArray claim;
    /// What it puts somewhere. One that goes while another with its subject comes has moved.
    QString subject;
    /// Parts that were in order of rank stay so.
    qint64 rank = 0;
    /// The same bytes say something else under another meaning, as a weapon's dice do in a wand.
    QByteArray meaning;

    // How it merges, if both sides changed it. With neither `cut` nor `blend`, that is a clash.

    /// Its parts, in order.
    std::function<QList<Piece>()> cut;
    /// Writes merged parts, if laying them end to end would not do. A version that lacks it has no bytes.
    std::function<QByteArray(const Versions<QByteArray> &wholes, const QByteArrayList &parts)> join;
    std::function<Outcomes<QByteArray>(const Versions<QByteArray> &)> blend;
    bool isList = false;      ///< to lack it is to have none of its parts
    bool hasSubjects = false; ///< some part of it, at any depth, may have one

    // How a clash in it is shown.

    int record = -1; ///< the first that it holds whole
    int records = 0;
    QString field;
    QString label;
    /// As a form shows it. Versions that read the same differ only in layout.
    std::function<QString(const QByteArray &)> read;
};

/// Shares the file's bytes, so the file must outlive it.
inline QByteArray bytesIn(QByteArrayView file, ByteRange range)
{
    return QByteArray::fromRawData(file.data() + range.begin, range.size());
}

} // namespace wj::changes
