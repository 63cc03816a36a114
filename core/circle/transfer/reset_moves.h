#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// For each record of a zone's file, the room that it acts on, itself or through the reset that it adds to.
/// Not valid where there is none.
QList<RecordAddress> roomsOfResets(const World &world, DocumentId zone);

/// Moves the resets of rooms that now belong to `destination`; `rooms` gives each one's former zone. A room's
/// resets stay, and go on working from there, if moving them would change what loads. Gives notes on that.
QStringList moveResets(Draft &draft, const QHash<RecordAddress, DocumentId> &rooms, DocumentId destination);

} // namespace wj::circle
