#include "core/circle/making_rules.h"

#include "core/circle/combat/fighters.h"
#include "core/circle/edits/exits.h"
#include "core/circle/edits/fields.h"
#include "core/circle/edits/levels.h"
#include "core/circle/edits/resets.h"
#include "core/circle/files/field_path.h"
#include "core/circle/vetting.h"
#include "core/circle/world/shops.h"
#include "core/world/rooms.h"

namespace wj::circle {
namespace {

bool isContainerObject(const World &world, RecordAddress address)
{
    const Record record = recordAt(world, address);
    return record.kind() == Kind::Object && vocabularyOf(world).meaningIn(record, object::type) == Container;
}

/// Moves the object that one reset gives a mobile to its best slot. What was there is then carried.
Result<Edit> putOn(const World &world, RecordAddress gift)
{
    const Boot &boot = bootOf(world);
    const QList<int> suitable = slotsFor(vocabularyOf(world), recordAt(world, boot[gift].thing));
    if (recordAt(world, gift).letter() == 'E' || suitable.isEmpty())
        return Edit();
    QHash<int, RecordAddress> worn;
    for (const RecordAddress held : boot.heldBy(boot[gift].holder)) {
        if (const Record reset = recordAt(world, held); reset.letter() == 'E')
            worn[reset.number(reset::slot)] = held;
    }
    const auto free = std::ranges::find_if(suitable, [&](int slot) { return !worn.contains(slot); });
    const int slot = free == suitable.end() ? suitable.first() : *free;
    Draft draft(world);
    if (worn.contains(slot))
        draft.apply(setGearSlot(world, worn[slot], -1));
    draft.apply(setGearSlot(draft.world(), gift, slot));
    return draft.result();
}

class MakingRules : public making::Rules
{
public:
    Result<Edit> settle(const World &world, RecordAddress thing, RecordAddress near,
                        RecordAddress room) const override
    {
        const Record made = recordAt(world, thing);
        const bool isPortable =
            made.kind() == Kind::Object && vocabularyOf(world).has(made, object::wear, takeBit);
        for (; isPortable && near.isValid() && !isRoom(world, near);
             near = world.game().holderOf(world, near)) {
            const Record record = recordAt(world, near);
            const RecordAddress owner = record.kind() == Kind::Reset ? bootOf(world)[near].thing : near;
            const bool isMob = owner.isValid() && recordAt(world, owner).kind() == Kind::Mob;
            const RecordAddress shop = isMob ? shopKeptBy(world, recordAt(world, owner).vnum()) : near;
            if (shop.isValid() && recordAt(world, shop).kind() == Kind::Shop) {
                const QString wares =
                    fieldText(world, shop, u"products"_s) + u' ' + QString::number(made.vnum());
                return vetted(world, setOneField(world, {shop, u"products"_s, wares}));
            }
            if (isMob && !bootOf(world).loadsOf(owner).isEmpty())
                return equip(world, thing, owner);
            if (canHold(world, near, thing))
                return vetted(world, placeThings(world, {thing}, near));
        }
        return vetted(world, placeThings(world, {thing}, room));
    }

    Result<Edit> equip(const World &world, RecordAddress item, RecordAddress mobile) const override
    {
        const QList<RecordAddress> loads = bootOf(world).loadsOf(mobile);
        if (loads.isEmpty())
            return refuse(
                Tr::tr("Resets hand out gear, and none loads this mobile. Put it in a room first."));
        Draft draft(world);
        for (const RecordId id : mapped(loads, [&](RecordAddress load) { return world.idOf(load); })) {
            const auto copiesIn = [&](RecordAddress holder) {
                QList<RecordAddress> held = bootOf(draft.world()).heldBy(holder);
                held.removeIf(
                    [&](RecordAddress reset) { return bootOf(draft.world())[reset].thing != item; });
                return held;
            };
            if (const RecordAddress load = draft.world().locate(id); copiesIn(load).isEmpty()) {
                const RecordAddress lying = copiesIn(bootOf(draft.world())[load].holder).value(0, item);
                draft.apply(placeThings(draft.world(), {lying}, load));
            }
            if (const auto gifts = copiesIn(draft.world().locate(id)); !gifts.isEmpty())
                draft.apply(putOn(draft.world(), gifts.first()));
        }
        return vetted(world, draft.result());
    }

    QList<making::Lock> locksNear(const World &world, RecordAddress near) const override
    {
        if (isContainerObject(world, near))
            return {{near}};
        QList<making::Lock> locks;
        const RecordAddress room = roomOf(world, near);
        if (!room.isValid())
            return locks;
        for (const Way &way : world.game().ways(world, room)) {
            if (way.hasDoor)
                locks.append({room, way.direction});
        }
        for (const Holding &held : world.game().contents(world, room)) {
            if (isContainerObject(world, held.thing))
                locks.append({held.thing});
        }
        return locks;
    }

    Result<Edit> lock(const World &world, const making::Lock &lock, RecordAddress key) const override
    {
        const QString vnum = QString::number(recordAt(world, key).vnum());
        if (!lock.way) {
            const QString lid = fieldText(world, lock.record, u"lid"_s) + u" closeable closed locked"_s;
            return vetted(world,
                          setFields(world, {{lock.record, u"lid"_s, lid}, {lock.record, u"key"_s, vnum}}));
        }
        const ExitAddress exit{lock.record, vocabularyOf(world).numberOf(*lock.way)};
        if (exitValues(world, exit).number(way::door) == 0)
            return refuse(Tr::tr("There is no door that way. Add one first."));
        Draft draft(world);
        for (const ExitAddress side : {exit, exitBack(world, exit.room, exit.direction).value_or(exit)}) {
            if (exitValues(world, side).number(way::door) == 0)
                continue;
            const QString name = exitName(recordAt(world, side.room).numbering(), side.direction);
            draft.apply(setOneField(draft.world(), {side.room, name + u".key"_s, vnum}));
            draft.apply(setDoorState(draft.world(), side, Locked));
        }
        return vetted(world, draft.result());
    }

    bool hasLevels() const override { return true; }
    Result<Edit> rollForLevel(const World &world, RecordAddress mobile) const override
    {
        return vetted(world, circle::rollForLevel(world, mobile));
    }
};

} // namespace

const making::Rules &makingRules()
{
    static const MakingRules rules;
    return rules;
}

} // namespace wj::circle
