#pragma once

#include "core/text/merge.h"
#include "core/text/result.h"

/// The lines that git writes round a conflict.
namespace wj::changes {

struct Unmarked
{
    Versions<QByteArray> texts; ///< all alike, for a file without markers
    bool hasBase = true;        ///< if not, our lines stand in for it
};

/// Reads the styles merge, diff3 and zdiff3. It refuses markers that do not pair up, and its reason starts
/// with the number of the line.
Result<Unmarked> splitAtMarkers(const QByteArray &bytes);

/// One file, with markers round each run of lines that these two do not share.
Merged withMarkers(const QByteArray &ours, const QByteArray &theirs);

/// Starts a file with an empty conflict, whose first marker says `notice`.
Merged withNotice(const Merged &file, const QString &notice);

} // namespace wj::changes
