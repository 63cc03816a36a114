#pragma once

#include "core/edits/marks.h"
#include "core/edits/transfer.h"

/// A copy of a spoiler is one too, in any world. `jar` is what World::ensureSettings() gave for jarName.
namespace wj::marks {

QList<RecordAddress> roomsOfSpoilerZones(const World &world, const QList<Mark> &marks);
/// The keys of those that are spoilers, or rooms of a zone that is one.
QStringList spoilersAmong(const World &world, const QList<RecordAddress> &records);
/// The same plan, which also marks the rooms that arrive from these keys.
Result<transfer::Plan> withSpoilers(const World &world, DocumentId jar, const QStringList &keys,
                                    Result<transfer::Plan> plan);
/// The same edit, which also marks the copy that it makes if the original is a spoiler.
Result<Edit> withCopyMarked(const World &world, DocumentId jar, Spot original, Spot copy,
                            const Result<Edit> &edit);

} // namespace wj::marks
