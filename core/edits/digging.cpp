#include "core/edits/digging.h"

#include "core/world/rooms.h"

namespace wj {
namespace {

/// Which way the exit back leads or would lead. That is the opposite one, unless the path bends: then each
/// room has just one exit to the other, on the level.
Direction directionBack(const World &world, RecordAddress room, Direction direction, RecordAddress target)
{
    QList<Way> back = world.game().ways(world, target);
    back.removeIf([&](const Way &way) { return way.target != room; });
    const bool bends = back.size() == 1 && room != target && !stepOf(direction).isNull()
                       && !stepOf(back.first().direction).isNull()
                       && std::ranges::count(world.game().ways(world, room), target, &Way::target) == 1;
    return bends ? back.first().direction : opposite(direction);
}

} // namespace

Result<void> checkWayIsFree(const World &world, RecordAddress room, Direction direction,
                            RecordAddress allowed)
{
    if (const auto old = wayOf(world, room, direction);
        old && old->target.isValid() && old->target != allowed)
        return refuse(
            Tr::tr("That way leads to %1 already. Remove that exit first.").arg(titleOf(world, old->target)));
    return {};
}

Result<Created> digNamedRoom(const World &world, RecordAddress room, Direction direction, const QString &name)
{
    const Game &game = world.game();
    Result<Created> dug = game.dig(world, room, direction);
    if (!dug || name.isEmpty())
        return dug;
    Draft draft(world);
    draft.apply(dug->edit);
    draft.apply(
        game.setExactly(draft.world(), {{dug->addressIn(room.document), game.traits().nameField, name}}));
    return draft.result().transform(
        [&](const Edit &edit) { return Created{edit, dug->record, dug->document}; });
}

Result<Edit> connectRooms(const World &world, RecordAddress room, Direction direction, RecordAddress target)
{
    if (const auto isFree = checkWayIsFree(world, room, direction, target); !isFree)
        return refuse(isFree.error());
    Draft draft(world);
    draft.apply(world.game().setExit(world, room, direction, target));
    if (!wayOf(world, target, opposite(direction)))
        draft.apply(world.game().setExit(draft.world(), target, opposite(direction), room));
    return draft.result();
}

Result<Edit> disconnectRooms(const World &world, RecordAddress room, Direction direction)
{
    const RecordAddress target = wayOf(world, room, direction).value_or(Way()).target;
    Draft draft(world);
    draft.apply(world.game().setExit(world, room, direction, {}));
    if (!target.isValid())
        return draft.result();
    if (const auto back = wayOf(world, target, directionBack(world, room, direction, target));
        back && back->target == room)
        draft.apply(world.game().setExit(draft.world(), target, back->direction, {}));
    return draft.result();
}

Result<Edit> toggleWayBack(const World &world, RecordAddress room, const Way &way)
{
    if (!way.target.isValid())
        return refuse(Tr::tr("This exit leads to %1, which does not exist.").arg(way.label));
    const Direction direction = directionBack(world, room, way.direction, way.target);
    const auto back = wayOf(world, way.target, direction);
    if (back && back->target != room)
        return refuse(Tr::tr("The way back leads to %1 already. Remove that exit first.").arg(back->label));
    return world.game().setExit(world, way.target, direction, back ? RecordAddress() : room);
}

} // namespace wj
