#include "core/circle/edits/exits.h"

#include "core/circle/edits/patches.h"
#include "core/circle/edits/records.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/templates.h"
#include "core/circle/world/boot.h"

namespace wj::circle {

namespace {

QList<RecordAddress> doorResets(const World &world, ExitAddress exit)
{
    QList<RecordAddress> resets = bootOf(world).heldBy(exit.room);
    resets.removeIf([&](RecordAddress held) {
        const Record reset = recordAt(world, held);
        return reset.letter() != 'D' || reset.number(reset::direction) != exit.direction;
    });
    return resets;
}

} // namespace

Values exitValues(const World &world, ExitAddress exit)
{
    const Record room = recordAt(world, exit.room);
    const Block *block = room.block(Part::Exit, exit.direction);
    return block ? room.in(*block) : Values(room.bytes(), {});
}

std::optional<ExitAddress> exitBack(const World &world, RecordAddress room, int direction)
{
    const RecordAddress target =
        catalogOf(world).find(Kind::Room, exitValues(world, {room, direction}).vnum(way::to));
    const auto heading = vocabularyOf(world).directionAt(direction);
    if (!target.isValid() || !heading)
        return std::nullopt;
    const ExitAddress back{target, vocabularyOf(world).numberOf(opposite(*heading))};
    return exitValues(world, back).vnum(way::to) == recordAt(world, room).vnum() ? std::optional(back)
                                                                                 : std::nullopt;
}

Result<Edit> leadTo(const World &world, ExitAddress exit, int vnum)
{
    if (vnum == 0)
        return refuse(Tr::tr("The server takes room 0 for nowhere, so this exit cannot be used. Name another "
                             "room, or write -1."));
    if (exit.direction < 0)
        return refuse(
            Tr::tr("This game has no exits in that direction. Zone > Dialect lists those that it has."));
    const DocumentId id = exit.room.document;
    const Record room = recordAt(world, exit.room);
    Patches patches(world);
    if (const Cell *target = exitValues(world, exit).find(way::to)) {
        patches.replace(id, target->range(), QByteArray::number(vnum));
        return patches.edit();
    }
    if (exit.direction >= firstDiagonal && !catalogOf(world).habits().allowsDiagonals())
        return refuse(
            Tr::tr("tbaMUD stops at a diagonal exit, unless its etc/config has diagonal_dirs = 1."));
    qsizetype offset = room.blocks().front().end;
    for (const Block &block : room.blocks()) {
        const bool isMoreNumbers =
            block.part == Part::Unknown && block.begin == offset && isDigit(room.bytes()[block.begin]);
        if (isMoreNumbers || (block.part == Part::Exit && block.number < exit.direction))
            offset = block.end;
    }
    patches.insert(id, offset,
                   'D' + QByteArray::number(exit.direction) + '\n'
                       + QByteArray("~\n").repeated(room.grammar().exitTexts().size()) + "0 -1 "
                       + QByteArray::number(vnum) + usualRest(world, id, Kind::Room, Part::Exit) + '\n');
    return patches.edit();
}

Edit removeExit(const World &world, ExitAddress exit)
{
    Patches patches(world);
    for (const Block &block : recordAt(world, exit.room).blocks(Part::Exit)) {
        if (block.number == exit.direction)
            patches.remove(exit.room.document, block.range());
    }
    dropResets(world, doorResets(world, exit), patches);
    return patches.edit();
}

Result<Edit> setDoorState(const World &world, ExitAddress exit, int state)
{
    const RecordAddress reset = doorReset(world, exit.room, exit.direction);
    if (!reset.isValid() && state == Open)
        return Edit();
    if (!reset.isValid())
        return appendReset(world, exit.room,
                           {'D', {recordAt(world, exit.room).vnum(), exit.direction, state}});
    Patches patches(world);
    if (const Cell *cell = recordAt(world, reset).find(reset::state))
        patches.replace(reset.document, cell->range(), QByteArray::number(state));
    return patches.edit();
}

Result<Edit> followDoor(const World &world, ExitAddress exit, bool hadDoor)
{
    const Values values = exitValues(world, exit);
    if ((values.number(way::door) != 0) == hadDoor)
        return Edit();
    Patches patches(world);
    if (hadDoor) {
        dropResets(world, doorResets(world, exit), patches);
        return patches.edit();
    }
    if (const Cell *words = values.find(way::doorWords); words && words->range().size() == 0)
        patches.replace(exit.room.document, words->range(), "door");
    Draft draft(world);
    draft.apply(patches.edit());
    if (catalogOf(world).isWhole() && !doorReset(world, exit.room, exit.direction).isValid())
        draft.apply(setDoorState(draft.world(), exit, Closed));
    return draft.result();
}

Result<Created> digRoom(const World &world, RecordAddress room, Direction direction)
{
    const Result<Created> created = createRecord(world, room, Kind::Room);
    if (!created)
        return created;
    Draft draft(world);
    draft.apply(created->edit);
    const RecordAddress from = draft.world().locate(world.idOf(room));
    const RecordAddress dug = created->addressIn(room.document);
    draft.apply(leadTo(draft.world(), {from, vocabularyOf(world).numberOf(direction)},
                       recordAt(draft.world(), dug).vnum()));
    // No exit can lead to room 0.
    if (const int vnum = recordAt(world, room).vnum(); vnum != 0)
        draft.apply(leadTo(draft.world(), {dug, vocabularyOf(world).numberOf(opposite(direction))}, vnum));
    return draft.result().transform(
        [&](const Edit &edit) { return Created{edit, dug.record, dug.document}; });
}

Result<Edit> addDoor(const World &world, ExitAddress exit)
{
    if (!exitValues(world, exit).find(way::door))
        return refuse(Tr::tr("There is no exit that way. Dig or connect one first."));
    QList<ExitAddress> sides{exit};
    if (const auto back = exitBack(world, exit.room, exit.direction))
        sides.append(*back);
    sides.removeIf([&](ExitAddress side) { return exitValues(world, side).number(way::door) != 0; });
    if (sides.isEmpty())
        return refuse(Tr::tr("This exit has a door already. The room’s form has its key and its state."));
    Draft draft(world);
    for (const ExitAddress side : std::as_const(sides)) {
        draft.apply(side.room.document,
                    Splices{{exitValues(draft.world(), side).find(way::door)->range(), "1"}});
        draft.apply(followDoor(draft.world(), side, false));
    }
    return draft.result();
}

} // namespace wj::circle
