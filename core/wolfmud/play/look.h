#pragma once

#include "core/wolfmud/zone/links.h"
#include "core/world/message.h"

namespace wj::wolfmud {

/// The exits that the game would make, in its order.
QList<std::pair<Direction, RecordAddress>> waysFrom(const World &world, RecordAddress room);

/// The names that a room lists.
struct Occupants
{
    QStringList players;
    QStringList things;
};
Message look(const World &world, RecordAddress room, const Occupants &occupants, int columns);
/// What LOOK prints in a room, when nobody has moved anything.
Message look(const World &world, RecordAddress room, int columns = playerColumns);
/// What EXAMINE adds about the things that a body wears, holds and wields. Each sentence follows a space.
QString equipmentText(const Zone &zone, int record);
/// The name, description and equipment of any record, for those that are not rooms.
Message describe(const Zone &zone, int record, int columns = playerColumns);

} // namespace wj::wolfmud
