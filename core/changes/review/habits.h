#pragma once

#include "core/changes/review/difference.h"
#include "core/world/document.h"

/// How a file was saved, apart from what it says: its byte-order mark, its line endings and the way it ends.
namespace wj::review {

/// Two versions that differ only in what they say.
struct Comparable
{
    QByteArray was; ///< with the new version's habits
    QByteArray now; ///< with `closing` after it, so that offsets hold for the file itself
    /// Any last line ending or `%%` that the new version leaves out. With it, records can change places.
    QByteArray closing;
    Differences habits;
};
Comparable comparable(const QByteArray &was, const QByteArray &now, const Document &file);

/// Takes `closing` off again.
QByteArray reopened(const QByteArray &bytes, const QByteArray &closing);

} // namespace wj::review
