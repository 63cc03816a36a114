#include "core/world/pins.h"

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
