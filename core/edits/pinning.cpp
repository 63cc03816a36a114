#include "core/edits/pinning.h"

namespace wj {

Result<Edit> setPin(const World &world, const Pin &pin)
{
    const auto &[cell, z] = pin.position;
    return world.game().set(world, pin.room, pinField,
                            u"%1,%2,%3 "_s.arg(cell.x()).arg(cell.y()).arg(z) + world.relativePath(pin.map));
}

Result<Edit> removePin(const World &world, RecordAddress room)
{
    return world.game().set(world, room, pinField, std::nullopt);
}

Result<Created> describeCell(const World &world, DocumentId zone, DocumentId map, MapPosition position)
{
    const Glyph glyph = world[map].map().level(position.z).at(position.cell);
    if (!glyph.exists() || glyph == voidGlyph)
        return refuse(Tr::tr("There is no cell here to describe. Paint one first."));
    return world.game().create(world, {zone}, RecordKind::Location).and_then([&](const Created &room) {
        Draft draft(world);
        draft.apply(room.edit);
        draft.apply(world.game().set(draft.world(), {zone, room.record}, world.game().traits().nameField,
                                     world.legend()[glyph].name));
        draft.apply(setPin(draft.world(), {{zone, room.record}, map, position}));
        return draft.result().transform([&](const Edit &edit) { return Created{edit, room.record}; });
    });
}

} // namespace wj
