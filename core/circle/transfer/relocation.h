#pragma once

#include "core/circle/transfer/zones.h"

/// Giving records other vnums, with every use. Rooms that change zone bring their resets.
namespace wj::circle {

Result<transfer::Plan> moveToZone(const World &world, const QList<RecordAddress> &records, DocumentId zone);
/// To exactly this vnum, in the zone whose range has it.
Result<transfer::Plan> renumberTo(const World &world, RecordAddress address, const QString &text, Uses uses);
/// The records are of one kind. They move to the zone whose range has the first vnum.
Result<transfer::Plan> renumberFrom(const World &world, const QList<RecordAddress> &records,
                                    const QString &first);
/// A whole zone, with its header and its place in the indexes.
Result<transfer::Plan> shiftZone(const World &world, const ZoneShift &shift);
/// Each stays in its file. A zone keeps its number, which names nothing.
Result<Edit> giveVnums(const World &world, const QList<transfer::NewKey> &keys);

/// Where vnums are out of order, which records the server's search misses depends on how many lie before
/// them.
QStringList notesOnDisorder(const World &before, const World &after);

} // namespace wj::circle
