#include "core/world/spoiler_copies.h"

#include "core/world/rooms.h"

namespace wj::marks {

QStringList spoilersAmong(const World &world, const QList<RecordAddress> &records)
{
    QStringList keys;
    for (const Mark &mark : read(world)) {
        if (mark.kind == Kind::Spoiler && records.contains(mark.spot.address()))
            keys.append(outlineOf(world, mark.spot.address()).key);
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
