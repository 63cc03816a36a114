#include "core/page/answers.h"

#include "core/balance/combat_rules.h"
#include "core/world/rooms.h"

namespace wj::page {

QList<RecordAddress> roomsOf(const World &world, RecordAddress record)
{
    QList<RecordAddress> rooms;
    for (const RecordAddress place : world.game().pageRules()->placesOf(world, record)) {
        if (const RecordAddress room = roomOf(world, place); room.isValid() && !rooms.contains(room))
            rooms.append(room);
    }
    const DocumentId own = zoneAround(world, record.document).rooms;
    std::ranges::stable_partition(rooms, [own](RecordAddress room) { return room.document == own; });
    return rooms;
}

Result<Odds> oddsAgainst(const World &world, RecordAddress mobile, const std::stop_token &stop)
{
    const auto combat = world.game().makeCombatRules(world);
    if (!combat)
        return refuse({});
    const balance::Careers careers = combat->careers();
    const int level = std::clamp(world.game().pageRules()->levelOf(world, mobile), 1, careers.highestLevel);
    const auto winAt = [&](int one) {
        return combat->prepare({.player = {.level = one}})
            .and_then([&](const balance::Champion &champion) { return champion.fight(mobile, stop); })
            .transform([](const balance::Fight &fight) { return fight.win; });
    };
    const Result<double> own = winAt(level);
    if (!own)
        return refuse(own.error());
    Odds odds{careers.titleOf({.level = level}), *own};
    if (careers.highestLevel == 1)
        return odds;
    // A player gains with each level, so a few fights find the turning point.
    int loses = *own < 0.5 ? level : 0;
    int wins = *own < 0.5 ? careers.highestLevel + 1 : level;
    while (wins - loses > 1) {
        const int middle = (loses + wins) / 2;
        const Result<double> win = winAt(middle);
        if (!win)
            return refuse(win.error());
        (*win < 0.5 ? loses : wins) = middle;
    }
    odds.evenLevel = wins > careers.highestLevel ? 0 : wins;
    return odds;
}

} // namespace wj::page
