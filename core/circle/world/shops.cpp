#include "core/circle/world/shops.h"

namespace wj::circle {

QList<int> listedIn(const Record &shop, const Column &list)
{
    QList<int> vnums;
    for (const Cell &cell : shop.cells()) {
        if (cell.column == &list && vnumIn(cell) >= 0)
            vnums.append(vnumIn(cell));
    }
    return vnums;
}

QList<RecordAddress> keeperLoads(const World &world, const Record &shop)
{
    return bootOf(world).loadsOf(catalogOf(world).find(Kind::Mob, shop.vnum(shop::keeper)));
}

QList<RecordAddress> giftsOf(const World &world, RecordAddress mobLoad, int object)
{
    QList<RecordAddress> gifts = bootOf(world).heldBy(mobLoad);
    gifts.removeIf([&](RecordAddress held) {
        const Record reset = recordAt(world, held);
        return reset.letter() != 'G' || reset.vnum(reset::object) != object;
    });
    return gifts;
}

RecordAddress shopKeptBy(const World &world, int mob)
{
    for (const Numbered &shop : catalogOf(world).loaded(Kind::Shop)) {
        if (mob >= 0 && recordAt(world, shop.address).vnum(shop::keeper) == mob)
            return shop.address;
    }
    return {};
}

} // namespace wj::circle
