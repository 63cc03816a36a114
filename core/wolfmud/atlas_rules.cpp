#include "core/wolfmud/atlas_rules.h"

#include "core/atlas/atlas_rules.h"
#include "core/jar/values.h"
#include "core/wolfmud/play/stage.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {
namespace {

class WolfMudAtlas : public AtlasRules
{
public:
    using AtlasRules::AtlasRules;

    /// Nothing in the game moves a player but an exit.
    Access accessTo(RecordAddress room) const override
    {
        const Zone &zone = zoneOf(world()[room.document]);
        if (!isLoaded(world()[room.document]) || !isKept(zone, room.record))
            return Access::Never;
        return zone.has(room.record, u"Start") ? Access::Start : Access::ByExit;
    }

    bool isSecret(RecordAddress room, const Way &way) const override
    {
        return Stage(world()).barrier(Object::room(world().idOf(room)), way.direction).has_value();
    }

    /// What a room lists, and what a mobile has in use. Scenery is left for players to notice.
    QList<Holding> inSight(RecordAddress holder) const override
    {
        const Zone &zone = zoneOf(world()[holder.document]);
        QSet<int> inUse;
        for (const Equipment &item : equipmentOf(zone, holder.record)) {
            if (item.state == Equipment::InUse)
                inUse.insert(item.record);
        }
        QList<Holding> seen;
        for (const Placement &placement : zone[holder.record].contents) {
            const RecordAddress thing{holder.document, placement.record};
            const bool shows = zone[holder.record].isLocation() || inUse.contains(thing.record);
            if (shows && !placement.isOutOfPlay && isKept(zone, thing.record)
                && !zone.has(thing.record, u"Narrative") && !zone[thing.record].isLocation())
                seen.append({thing, thing});
        }
        return seen;
    }

    QList<Fact> facts(RecordAddress record) const override
    {
        static const QStringList toldElsewhere{u"Zone"_s, u"Exits"_s, u"ZoneLinks"_s, u"Inventory"_s,
                                               u"Location"_s};
        QList<Fact> facts = AtlasRules::facts(record);
        facts.removeIf([](const Fact &fact) { return toldElsewhere.contains(fact.label); });
        for (Fact &fact : facts) {
            const FieldInfo *info = fieldInfo(fact.label);
            fact.text = info && info->isStringList() ? values::stringList(fact.text).join(u" · ")
                                                     : fact.text.simplified();
        }
        return facts;
    }

    QString wayNote(RecordAddress room, const Way &way) const override
    {
        return isSecret(room, way) ? Tr::tr("barred to players") : QString();
    }

private:
    /// The game keeps only the last of several records with one Ref.
    static bool isKept(const Zone &zone, int record)
    {
        return zone[record].ref.isEmpty() || zone.find(zone[record].ref) == record;
    }
};

} // namespace

std::shared_ptr<const AtlasRules> atlasRulesOf(const World &world)
{
    return std::make_shared<WolfMudAtlas>(world);
}

} // namespace wj::wolfmud
