#pragma once

#include "core/world/record_edits.h"

/// Edits to where things are and where exits lead.
namespace wj {

/// Whether `thing` may go into `holder`, and if not, why.
Result<void> canHold(const Zone &zone, int holder, int thing);

/// Takes a thing out of `from` and puts it in `to`; either may be -1. Both sides of the old link go, as does
/// any use as equipment. The new link is written the way the old one was.
Result<Edit> moveThing(const World &world, RecordId thing, int from, int to);

/// Points one direction at a room, as an exit or a zone link, replacing whatever led that way.
Result<Edit> setExit(const World &world, RecordId room, Direction direction, RecordId target);
/// Also makes the exit back, unless that direction is in use. Refuses to replace an exit that works.
Result<Edit> connectRooms(const World &world, RecordId room, Direction direction, RecordId target);
/// Removes the exit, and a door on it from the room, as the game crashes on a door with no exit.
Result<Edit> removeExit(const World &world, RecordId room, Direction direction);
/// Also removes the exit that leads straight back.
Result<Edit> disconnectRooms(const World &world, RecordId room, Direction direction);
/// A new room, with both exits.
Result<Created> digRoom(const World &world, RecordId room, Direction direction);
/// A new door on an exit.
Result<Created> createDoor(const World &world, RecordId room, Direction direction);

/// Deletes a record, and the exits, placements and equipment that name it. Heirs keep what they inherited.
Result<Edit> deleteRecord(const World &world, RecordId id);
Result<Edit> deleteRecords(const World &world, DocumentId id, const QList<int> &records);

} // namespace wj
