#pragma once

#include "core/circle/world/catalog.h"

/// Records of several kinds as one text. A comment such as `* Worldjar: mob` heads those of each file, unless
/// there is only one kind.
namespace wj::circle {

/// With the resets of the rooms, and one load of each mobile or object with its gear. What all these name
/// follows as spares, for a world that lacks it. With `zone`, all its resets stand in for those loads.
QByteArray clipTextOf(const World &world, const QList<RecordAddress> &records, DocumentId zone = -1);
QByteArray commentsAbove(const Record &reset);

struct ClipSection
{
    WorldFile file; ///< for resets, a zone with a header of no meaning
    bool isSpare = false;
};
/// Reads that, or any records of one kind, or resets. The text has LF for line endings.
Result<QList<ClipSection>> readClipText(const World &world, const QByteArray &text);

} // namespace wj::circle
