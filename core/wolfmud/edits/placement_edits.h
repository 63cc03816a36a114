#pragma once

#include "core/wolfmud/edits/record_edits.h"

/// Edits to where things are and where exits lead.
namespace wj::wolfmud {

class FieldBatch;

/// Removes both sides of a placement, and any use as equipment.
void takeOut(FieldBatch &batch, RecordAddress thing, int holder);

/// Whether `thing` may go into `holder`, and if not, why.
Result<void> canHold(const Zone &zone, int holder, int thing);

/// Takes a thing out of `from` and puts it in `to`; either may be -1. Both sides of the old link go, as does
/// any use as equipment. The new link is written the way the old one was.
void moveThing(FieldBatch &batch, RecordAddress thing, int from, int to);
/// The same for one thing, if `to` can hold it.
Result<Edit> moveThing(const World &world, RecordAddress thing, int from, int to);

/// Points one direction at a room, as an exit or a zone link, replacing whatever led that way.
Result<Edit> setExit(const World &world, RecordAddress room, Direction direction, RecordAddress target);
/// Removes the exit, and a door on it from the room, as the game crashes on a door with no exit.
Result<Edit> removeExit(const World &world, RecordAddress room, Direction direction);
/// A new room, with both exits.
Result<Created> digRoom(const World &world, RecordAddress room, Direction direction);
/// A new door on an exit.
Result<Created> createDoor(const World &world, RecordAddress room, Direction direction);

/// With the exits, placements and equipment that name them. Heirs keep what they inherited.
Result<Edit> deleteRecords(const World &world, DocumentId id, const QList<int> &records);

} // namespace wj::wolfmud
