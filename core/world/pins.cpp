#include "core/world/pins.h"

#include <QRegularExpression>

namespace wj {
namespace {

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
    if (map < 0 || !world[map].isMap())
        return pins;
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

} // namespace wj
