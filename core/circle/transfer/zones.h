#pragma once

#include "core/circle/world/catalog.h"
#include "core/edits/transfer.h"

/// Whole zones. A zone is all that its range has, whichever file holds it.
namespace wj::circle {

/// A zone's range before and after. Each vnum keeps its offset.
struct ZoneShift
{
    ZoneRange from;
    ZoneRange to;
    QList<RecordAddress> records; ///< with any others that its files hold
    QStringList notes;

    int operator()(int vnum) const { return vnum - from.bottom + to.bottom; }
    /// What a cell of the header is to say, if it changes.
    std::optional<int> inHeader(const Cell &cell) const;
};
/// Refuses vnums that are not free in `to`. With `leaves`, the zone's own are.
Result<ZoneShift> shiftOf(const World &from, DocumentId zone, const World &to, int number, bool leaves);

/// Writes its header, and pastes the rest in the dialect of `to`.
Result<transfer::Plan> copyWholeZone(const World &from, const World &to, ZoneShift shift);

} // namespace wj::circle
