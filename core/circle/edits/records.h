#pragma once

#include "core/circle/world/catalog.h"
#include "core/world/game.h"

namespace wj::circle {

/// The vnums of the zone that a file is part of. Without a header, the usual hundred.
ZoneRange rangeAround(const World &world, DocumentId file);

/// In the zone of `near`, under a free vnum, in order. A mobile or an object loads there, a shop is kept by
/// it, and a trigger is attached to it.
Result<Created> createRecord(const World &world, RecordAddress near, Kind kind);
Result<Created> duplicateRecord(const World &world, RecordAddress original);
/// With the exits, resets and list entries that name them. Keys, keepers and quests are left naming none,
/// and scripts as they are.
Result<Edit> removeRecords(const World &world, DocumentId file, const QList<int> &records);
Edit sortRecords(const World &world, DocumentId file);

/// Uses, and as guesses the doubts of scripts that could mean these records.
QList<Reference> referencesTo(const World &world, DocumentId file, const QList<int> &records);

/// The first number after the last zone with a hundred free vnums, or else the first gap.
int freeZoneNumber(const World &world);
/// A zone with one room, listed in the indexes.
Result<Edit> createZone(const World &world, DocumentId file, const QString &number, const QString &title,
                        const QString &builders);

} // namespace wj::circle
