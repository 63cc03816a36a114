#pragma once

#include "core/world/world.h"

namespace wj {

/// A file that no longer holds what it was last seen to hold, or a new one.
struct DiskChange
{
    QString path;
    FileState bytes;
    Document::Role role = Document::ZoneFile; ///< for a new file
};

/// Notes what the disk holds now. New files join the world as documents that do not exist yet.
void noteDiskChanges(World &world, const QList<DiskChange> &changes);

/// The documents that are behind the disk and can catch up with nothing lost.
QList<DocumentId> reloadable(const World &world);

/// Makes these documents what the disk holds.
Change reload(World &world, const QList<DocumentId> &ids);

} // namespace wj
