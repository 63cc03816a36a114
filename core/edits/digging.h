#pragma once

#include "core/world/game.h"

namespace wj {

/// Refuses if an exit that works goes that way, to any room but `allowed`.
Result<void> checkWayIsFree(const World &world, RecordAddress room, Direction direction,
                            RecordAddress allowed = {});
/// A new room that way, joined both ways. With no name, it keeps the one that the game gives it.
Result<Created> digNamedRoom(const World &world, RecordAddress room, Direction direction,
                             const QString &name);
/// Also makes the exit back, unless that direction is in use. Refuses to replace an exit that works.
Result<Edit> connectRooms(const World &world, RecordAddress room, Direction direction, RecordAddress target);
/// Also removes the exit that leads straight back.
Result<Edit> disconnectRooms(const World &world, RecordAddress room, Direction direction);
/// Adds the exit back, or removes it.
Result<Edit> toggleWayBack(const World &world, RecordAddress room, const Way &way);

} // namespace wj
