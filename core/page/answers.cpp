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

Result<QList<Odds>> oddsAgainst(const World &world, RecordAddress mobile, const std::stop_token &stop)
{
    const auto combat = world.game().makeCombatRules(world);
    if (!combat)
        return {};
    const balance::Careers careers = combat->careers();
    const int level = std::clamp(world.game().pageRules()->levelOf(world, mobile), 1, careers.highestLevel);
    // Its equal, and one who has outgrown it or, at the top, has yet to reach it.
    constexpr int step = 5;
    QList<int> levels{level};
    if (careers.highestLevel > step)
        levels.append(level + step <= careers.highestLevel ? level + step : level - step);
    QList<Odds> odds;
    for (const int one : std::as_const(levels)) {
        const balance::Player player{.level = one};
        const Result<balance::Fight> fight =
            combat->prepare({.player = player}).and_then([&](const balance::Champion &champion) {
                return champion.fight(mobile, stop);
            });
        if (!fight)
            return refuse(fight.error());
        odds.append({careers.titleOf(player), fight->win});
    }
    return odds;
}

} // namespace wj::page
