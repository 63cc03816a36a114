#include "core/wolfmud/making_rules.h"

#include "core/jar/word_edits.h"
#include "core/text/limits.h"
#include "core/wolfmud/edits/form_edits.h"
#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/zone_file.h"

namespace wj::wolfmud {
namespace {

/// Each field that uses gear, and the gear's own field that says which parts of a body that takes.
constexpr std::array<std::pair<QStringView, QStringView>, 3> waysToUse{
    {{u"Wielding", u"Wieldable"}, {u"Wearing", u"Wearable"}, {u"Holding", u"Holdable"}}};

/// Without the spares that setEquipment() adds for later lives.
Slots partsOfOneLife(const Zone &zone, int mobile)
{
    Slots parts = slotsIn(zone.value(mobile, u"Body"));
    const Slots human = slotsIn(playerBody().toString());
    for (const auto &[part, count] : parts.asKeyValueRange())
        count = count < equippedLives ? count : std::max(human.value(part), count / equippedLives);
    return parts;
}

/// Has the mobile merely carry the gear that no longer fits on the parts that are free.
void makeWay(Draft &draft, RecordAddress mobile, Slots free)
{
    const Document before = draft.world()[mobile.document];
    const Zone &zone = zoneOf(before);
    for (const Equipment &used : equipmentOf(zone, mobile.record)) {
        const QStringView needs =
            std::ranges::find(waysToUse, used.field, [](auto way) { return way.first; })->second;
        if (used.state != Equipment::InUse || takeParts(zone, used.record, needs, free) == Equipment::InUse)
            continue;
        const QString rest =
            withoutWords(zoneOf(draft.world()[mobile.document]).value(mobile.record, used.field),
                         [&](QStringView word) { return refIn(word) == used.ref; });
        draft.apply(setValue(draft.world(), mobile, used.field, rest));
    }
}

class MakingRules : public making::Rules
{
public:
    Result<Edit> settle(const World &world, RecordAddress thing, RecordAddress near,
                        RecordAddress room) const override
    {
        const Zone &zone = zoneOf(world[thing.document]);
        const bool isPortable =
            zone[thing.record].kind == RecordKind::Item && !zone.has(thing.record, u"Vetoes");
        for (int depth = 0; isPortable && near.isValid() && depth < limits::containmentDepth; ++depth) {
            if (zone[near.record].kind == RecordKind::Mobile)
                return equip(world, thing, near);
            if (zone[near.record].isLocation() || zone.isContainer(near.record))
                return moveThing(world, thing, -1, near.record);
            near.record = zone[near.record].holders.value(0, -1);
        }
        return moveThing(world, thing, -1, room.record);
    }

    Result<Edit> equip(const World &world, RecordAddress item, RecordAddress mobile) const override
    {
        if (const Result<void> fits = world.game().canHold(world, mobile, item); !fits)
            return refuse(fits.error());
        const Zone &zone = zoneOf(world[mobile.document]);
        if (std::ranges::any_of(equipmentOf(zone, mobile.record), [&](const Equipment &used) {
                return used.record == item.record && used.state == Equipment::InUse;
            }))
            return Edit();
        const QList<int> &places = zone[item.record].holders;
        const auto lying = std::ranges::find_first_of(places, zone[mobile.record].holders);
        Draft draft(world);
        // Gear that is out of play crashes the game.
        if (std::ranges::any_of(zone[mobile.record].contents, [&](const Placement &held) {
                return held.record == item.record && held.isOutOfPlay;
            }))
            return refuse(
                Tr::tr("%1 starts out of play, so it cannot be equipped.").arg(zone.title(item.record)));
        draft.apply(moveThing(world, item, lying == places.end() ? -1 : *lying, mobile.record));
        const auto way =
            std::ranges::find_if(waysToUse, [&](auto one) { return zone.has(item.record, one.second); });
        if (way == waysToUse.end() || draft.isRefused())
            return draft.result();

        if (!zone.has(mobile.record, u"Body"))
            draft.apply(addField(draft.world(), mobile, u"Body"_s));
        Slots free = partsOfOneLife(zoneOf(draft.world()[mobile.document]), mobile.record);
        if (takeParts(zone, item.record, way->second, free) != Equipment::InUse)
            return refuse(
                Tr::tr("The Body of %1 lacks a part that this needs: %2.")
                    .arg(zone.title(mobile.record), zone.value(item.record, way->second).simplified()));
        makeWay(draft, mobile, free);
        // An owner that returns before its gear crashes the game, and one that waits for it needs it to
        // return.
        if (zone.has(mobile.record, u"Reset")) {
            if (!zone.setting(mobile.record, u"Reset", u"WAIT").and_then(values::boolean).value_or(false))
                draft.apply(setSetting(draft.world(), mobile, u"Reset"_s, u"WAIT"_s, u"TRUE"_s));
            for (const Placement &held : zone[mobile.record].contents + QList{Placement{item.record}}) {
                if (!draft.jar(item.document)[held.record].has(u"Reset"))
                    draft.apply(addField(draft.world(), {item.document, held.record}, u"Reset"_s));
            }
        }
        const QString field = way->first.toString();
        const QString others =
            withoutWords(draft.jar(mobile.document)[mobile.record].value(field),
                         [&](QStringView word) { return refIn(word) == zone[item.record].ref; });
        draft.apply(
            setEquipment(draft.world(), mobile, field, values::withWord(others, zone[item.record].ref)));
        return draft.result();
    }
};

} // namespace

const making::Rules &makingRules()
{
    static const MakingRules rules;
    return rules;
}

} // namespace wj::wolfmud
