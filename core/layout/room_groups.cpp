#include "core/layout/room_groups.h"

#include "core/text/lists.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace wj {
namespace {

QStringList namesIn(const World &world, RecordAddress room, const Field &field)
{
    if (field.type == Field::Group)
        return {};
    const QString text = world.game().value(world, room, field.name).simplified();
    if (field.countsChoices) {
        QStringList names = text.split(u' ', Qt::SkipEmptyParts);
        for (QString &name : names) {
            if (const QString choice = field.choices.value(name.toInt()); !choice.isEmpty())
                name = choice;
            else if (field.type == Field::Flags)
                name = Tr::tr("bit %1").arg(name);
        }
        return names;
    }
    if (!text.isEmpty())
        return {text};
    // A field that says nothing, such as a start room's mark, still counts.
    const bool isThere = world[room.document].records().rangeOf(room.record, field.name).has_value();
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
            const bool isUnique = field.type == Field::Key || field.type == Field::Prose;
            const QStringList names = isUnique ? QStringList() : namesIn(world, room, field);
            if (names.isEmpty())
                continue;
            Seen &seen = fields[field.name.toLower()];
            seen.grouping = {field.name, field.title()};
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
        const std::optional<Field> field = world.game().field(world, room, by.field);
        QStringList names = field ? namesIn(world, room, *field) : QStringList();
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
