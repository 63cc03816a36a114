#pragma once

#include "core/world/game.h"

#include <stop_token>

namespace wj {

/// A field to tell rooms apart by. With an `item`, only whether the field has that one matters.
struct Grouping
{
    QString field;
    QString label;
    QString item;
    bool operator==(const Grouping &) const = default;
};

/// The fields that some room of a zone has, each followed by its items if it is a list, such as of flags.
QList<Grouping> groupingsOf(const World &world, DocumentId zone);

struct RoomGroup
{
    QString value; ///< empty for the rooms that have none
    QList<RecordId> rooms;
    std::optional<quint32> tint; ///< of their terrain, if they share it
};
/// The largest first, and last the rooms that have no value.
QList<RoomGroup> groupRooms(const World &world, DocumentId zone, const Grouping &by,
                            const std::stop_token &stop = {});

} // namespace wj
