#include "core/edits/spoiler_copies.h"

#include "core/world/rooms.h"

namespace wj::marks {

QList<RecordAddress> roomsOfSpoilerZones(const World &world, const QList<Mark> &marks)
{
    QList<RecordAddress> rooms;
    for (const Mark &mark : marks) {
        if (mark.kind != Kind::Spoiler || mark.spot.record < 0 || isRoom(world, mark.spot.address()))
            continue;
        const DocumentId file = zoneAround(world, mark.spot.file).rooms;
        for (const int record : recordsOf(world, file, RecordKind::Location))
            rooms.append({file, record});
    }
    return rooms;
}

QStringList spoilersAmong(const World &world, const QList<RecordAddress> &records)
{
    const QList<Mark> marks = read(world);
    const QList<RecordAddress> inZones = roomsOfSpoilerZones(world, marks);
    QSet<RecordAddress> hidden(inZones.begin(), inZones.end());
    for (const Mark &mark : marks) {
        if (mark.kind == Kind::Spoiler)
            hidden.insert(mark.spot.address());
    }
    QStringList keys;
    for (const RecordAddress record : records) {
        if (record.isValid() && hidden.contains(record))
            keys.append(outlineOf(world, record).key);
    }
    return keys;
}

Result<transfer::Plan> withSpoilers(const World &world, DocumentId jar, const QStringList &keys,
                                    Result<transfer::Plan> plan)
{
    if (!plan || keys.isEmpty())
        return plan;
    World after = world;
    after.apply(plan->edit);
    QList<Mark> spoilers;
    for (const transfer::Arrival &arrival : std::as_const(plan->arrivals)) {
        const RecordAddress room = after.locate(arrival.id);
        if (keys.contains(arrival.oldKey) && isRoom(after, room))
            spoilers.append({Kind::Spoiler, {room.document, room.record}});
    }
    return add(after, jar, spoilers).transform([&](const Edit &marking) {
        plan->edit += marking;
        return *plan;
    });
}

Result<Edit> withCopyMarked(const World &world, DocumentId jar, Spot original, Spot copy,
                            const Result<Edit> &edit)
{
    const auto hides = [&](const Mark &mark) { return mark.kind == Kind::Spoiler && mark.spot == original; };
    if (!edit || std::ranges::none_of(read(world), hides))
        return edit;
    Draft draft(world);
    draft.apply(edit);
    draft.apply(add(draft.world(), jar, {{Kind::Spoiler, copy}}));
    return draft.result();
}

} // namespace wj::marks
