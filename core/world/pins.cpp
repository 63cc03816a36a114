#include "core/world/pins.h"

#include "core/map/level_edits.h"
#include "core/map/paint.h"

#include <QRegularExpression>

namespace wj {
namespace {

constexpr QLatin1StringView pinField("MapCell");

QRegularExpressionMatch readPin(const RecordFile &file, int record)
{
    static const QRegularExpression form(
        uR"(^\s*([-+]?\d{1,9})\s*,\s*([-+]?\d{1,9})\s*,\s*([-+]?\d{1,9})(?:\s+(.*?))?\s*$)"_s);
    return form.match(file.text(record, pinField));
}

template <typename Move>
void carryPins(Draft &draft, const World &before, DocumentId map, Move move)
{
    for (const Pin &pin : pinsOn(before, map)) {
        if (const MapPosition moved = move(pin.position); moved != pin.position)
            draft.apply(setPin(draft.world(), {pin.room, map, moved}));
    }
}

} // namespace

QString pinnedMapName(const RecordFile &file, int record)
{
    return readPin(file, record).captured(4).replace(u'\\', u'/');
}

Result<Pin> pinOf(const World &world, RecordAddress room)
{
    const auto match = readPin(world[room.document].records(), room.record);
    if (!match.hasMatch())
        return refuse(Tr::tr("This names no cell. Write x, y, z and the map, as in “3,4,0 maps/keep.txt”."));
    const QString name = pinnedMapName(world[room.document].records(), room.record);
    QList<DocumentId> maps = world.documents(Document::Map);
    const auto named = std::ranges::find(maps, name, [&](DocumentId id) { return world.relativePath(id); });
    if (named != maps.end())
        maps = {*named};
    maps.removeIf([&](DocumentId id) {
        return !name.isEmpty() && !world[id].path().endsWith(u'/' + name, Qt::CaseInsensitive);
    });
    if (maps.size() != 1)
        return refuse(
            maps.isEmpty()
                ? Tr::tr("No open map is called “%1”. Open the world’s folder, or correct the name.")
                      .arg(name)
                : Tr::tr("More than one map fits. Add the map’s path after the coordinates."));
    const Pin pin{
        room,
        maps.first(),
        {{match.capturedView(1).toInt(), match.capturedView(2).toInt()}, match.capturedView(3).toInt()}};
    if (!world[pin.map].map().level(pin.position.z).at(pin.position.cell).exists())
        return refuse(Tr::tr("%1 has no cell there. Pin the room again, or remove the field.")
                          .arg(world[pin.map].fileName()));
    return pin;
}

QList<Pin> pinsOn(const World &world, DocumentId map)
{
    QList<Pin> pins;
    for (const DocumentId zone : world.documents(Document::ZoneFile)) {
        const RecordFile &file = world[zone].records();
        const QString field = pinField;
        for (int record = 0; record < file.size(); ++record) {
            if (!file.rangeOf(record, field))
                continue;
            if (const auto pin = pinOf(world, {zone, record}); pin && pin->map == map)
                pins.append(*pin);
        }
    }
    return pins;
}

Result<Edit> setPin(const World &world, const Pin &pin)
{
    const auto &[cell, z] = pin.position;
    return world.game().set(world, pin.room, pinField,
                            u"%1,%2,%3 "_s.arg(cell.x()).arg(cell.y()).arg(z) + world.relativePath(pin.map));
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

Result<Edit> transformCells(const World &world, DocumentId map, int z, const Cells &selection,
                            const QList<CellTransform> &steps)
{
    const Cells lifted = selection.takenFrom(world[map].map().level(z));
    Cells painted = lifted.mapped([](QPoint, Glyph) { return voidGlyph; });
    painted.lay(std::ranges::fold_left(steps, lifted, [&](const Cells &cells, const CellTransform &step) {
        return step(cells, world.legend());
    }));
    Draft draft(world);
    draft.apply(map, paintCells(world[map].map(), z, painted, world.legend()));
    carryPins(draft, world, map, [&](MapPosition at) {
        if (at.z == z && lifted.contains(at.cell))
            at.cell = std::ranges::fold_left(
                steps, at.cell, [](QPoint cell, const CellTransform &step) { return step(cell); });
        return at;
    });
    return draft.result();
}

Result<Edit> moveLevel(const World &world, DocumentId map, int z, QPoint offset, int newZ)
{
    Draft draft(world);
    if (!offset.isNull())
        draft.apply(map, shiftLevel(world[map].map(), z, offset));
    if (newZ != z)
        draft.apply(map, changeHeight(draft.world()[map].map(), z, newZ));
    carryPins(draft, world, map,
              [&](MapPosition at) { return at.z == z ? MapPosition{at.cell + offset, newZ} : at; });
    return draft.result();
}

} // namespace wj
