#include "core/circle/edits/stocking.h"

#include "core/circle/edits/resets.h"
#include "core/circle/world/shops.h"

namespace wj::circle {

Result<Edit> stockShop(const World &world, RecordAddress shop)
{
    if (!shop.isValid())
        return Edit();
    Draft draft(world);
    for (const RecordAddress load : keeperLoads(world, recordAt(world, shop))) {
        QList<RecordAddress> lacking;
        for (const int vnum : listedIn(recordAt(world, shop), shop::product)) {
            const RecordAddress ware = catalogOf(world).resolve(Kind::Object, vnum);
            if (ware.isValid() && !lacking.contains(ware) && giftsOf(world, load, vnum).isEmpty())
                lacking.append(ware);
        }
        if (!lacking.isEmpty() && !draft.isRefused())
            draft.apply(placeThings(draft.world(), lacking, draft.world().locate(world.idOf(load))));
    }
    return draft.result();
}

Result<Edit> withStock(const World &world, RecordAddress shop, const Edit &edit)
{
    if (edit.isEmpty())
        return edit;
    Draft draft(world);
    draft.apply(edit);
    const Record before = recordAt(world, shop);
    const Record after = recordAt(draft.world(), shop);
    const bool isSameKeeper = before.vnum(shop::keeper) == after.vnum(shop::keeper);
    QList<RecordAddress> unwanted;
    for (const int vnum : listedIn(before, shop::product)) {
        if (isSameKeeper && listedIn(after, shop::product).contains(vnum))
            continue;
        for (const RecordAddress load : keeperLoads(world, before))
            unwanted += giftsOf(world, load, vnum);
    }
    // A keeper that had another shop first goes on selling that one's goods.
    if (shopKeptBy(world, before.vnum(shop::keeper)) == shop)
        draft.apply(removeResets(draft.world(), unwanted));
    if (shopKeptBy(draft.world(), recordAt(draft.world(), shop).vnum(shop::keeper)) == shop)
        draft.apply(stockShop(draft.world(), shop));
    return draft.result();
}

} // namespace wj::circle
