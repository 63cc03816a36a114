#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

struct ExitAddress
{
    RecordAddress room;
    int direction = 0;
};

/// None if there is no such exit.
Values exitValues(const World &world, ExitAddress exit);
/// The exit that leads straight back.
std::optional<ExitAddress> exitBack(const World &world, RecordAddress room, int direction);

// These leave vetting to their callers.

/// Adds the exit if need be. With -1 it is only a view.
Result<Edit> leadTo(const World &world, ExitAddress exit, int vnum);
/// With the resets of its door.
Edit removeExit(const World &world, ExitAddress exit);
/// Adds, changes or removes the door's reset.
Result<Edit> setDoorState(const World &world, ExitAddress exit, int state);
/// Gives a door that has just appeared a keyword and a reset, and takes the reset from one that has gone.
Result<Edit> followDoor(const World &world, ExitAddress exit, bool hadDoor);

Result<Created> digRoom(const World &world, RecordAddress room, Direction direction);
/// On both sides, closed at each reset.
Result<Edit> addDoor(const World &world, ExitAddress exit);

} // namespace wj::circle
