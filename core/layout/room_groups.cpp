#include "core/layout/room_groups.h"

#include "core/text/lists.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace wj {
namespace {

QStringList namesIn(const World &world, RecordAddress room, const QString &field)
{
    if (const auto names = world.game().valueNames(world, room, field))
        return *names;
    const QString text = world.game().value(world, room, field).simplified();
    if (!text.isEmpty())
        return {text};
    // A field that says nothing, such as a start room's mark, still counts.
    const bool isThere = world[room.document].records().rangeOf(room.record, field).has_value();
    return isThere ? QStringList{Tr::tr("yes")} : QStringList();
}

} // namespace

QList<Grouping> groupingsOf(const World &world, DocumentId zone)
{
    // A menu waits for this, so a vast zone is only sampled.
    constexpr int mostRecords = 2000;
    struct Seen
    {
        Grouping grouping;
        QSet<QString> items;
        bool isList = false;
    };
    QMap<QString, Seen> fields;
    const int count = world[zone].records().size();
    for (RecordAddress room{zone, 0}; room.record < count; room.record += 1 + count / mostRecords) {
        if (world.game().outline(world, room).kind != RecordKind::Location)
            continue;
        for (const Field &field : world.game().fields(world, room)) {
            const bool isUnique = field.shape == Field::Key || field.shape == Field::Prose;
            const QStringList names = isUnique ? QStringList() : namesIn(world, room, field.name);
            if (names.isEmpty())
                continue;
            Seen &seen = fields[field.name.toLower()];
            seen.grouping = {field.name, field.label.isEmpty() ? field.name : field.label};
            seen.items += QSet(names.begin(), names.end());
            seen.isList = seen.isList || names.size() > 1;
        }
    }
    QList<Grouping> groupings;
    for (const Seen &seen : std::as_const(fields)) {
        groupings.append(seen.grouping);
        QStringList items = seen.isList ? seen.items.values() : QStringList();
        items.sort();
        for (const QString &item : std::as_const(items))
            groupings.append({seen.grouping.field, seen.grouping.label, item});
    }
    return groupings;
}

QList<RoomGroup> groupRooms(const World &world, DocumentId zone, const Grouping &by,
                            const std::stop_token &stop)
{
    QMap<QString, RoomGroup> byValue;
    const int count = world[zone].records().size();
    for (RecordAddress room{zone, 0}; room.record < count && !stop.stop_requested(); ++room.record) {
        const Outline outline = world.game().outline(world, room);
        if (outline.kind != RecordKind::Location)
            continue;
        QStringList names = namesIn(world, room, by.field);
        names.removeIf([&](const QString &name) { return !by.item.isEmpty() && name != by.item; });
        const QString value = commaList(names);
        RoomGroup &group = byValue[value.toCaseFolded()];
        if (group.rooms.isEmpty())
            group = {value, {}, outline.tint};
        else if (group.tint != outline.tint)
            group.tint.reset();
        group.rooms.append(world.idOf(room));
    }
    QList<RoomGroup> groups = byValue.values();
    std::ranges::stable_sort(
        groups, {}, [](const RoomGroup &group) { return group.value.isEmpty() ? 0 : -group.rooms.size(); });
    return groups;
}

} // namespace wj
