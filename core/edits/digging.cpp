#include "core/edits/digging.h"

#include "core/world/rooms.h"

namespace wj {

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
    if (const auto back = target.isValid() ? wayOf(world, target, opposite(direction)) : std::nullopt;
        back && back->target == room)
        draft.apply(world.game().setExit(draft.world(), target, opposite(direction), {}));
    return draft.result();
}

Result<Edit> toggleWayBack(const World &world, RecordAddress room, const Way &way)
{
    if (!way.target.isValid())
        return refuse(Tr::tr("This exit leads to %1, which does not exist.").arg(way.label));
    const auto back = wayOf(world, way.target, opposite(way.direction));
    if (back && back->target != room)
        return refuse(Tr::tr("The way back leads to %1 already. Remove that exit first.").arg(back->label));
    return world.game().setExit(world, way.target, opposite(way.direction), back ? RecordAddress() : room);
}

} // namespace wj
