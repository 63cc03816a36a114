#include "core/circle/combat/combat_rules.h"

#include "core/atlas/atlas_rules.h"
#include "core/circle/combat/fighters.h"
#include "core/circle/files/prose.h"
#include "core/text/lists.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace wj::circle {
namespace {

/// Where players can get a world's objects: from resets, shops, quests, and scripts that load them by number.
class Supply
{
public:
    /// `world` must outlive it.
    Supply(const World &world, std::function<bool(RecordAddress mobile)> canBeKilled);

    Result<QString> whereHad(RecordAddress object) const;

private:
    Result<QString> hadBy(RecordAddress reset) const;

    const World &m_world;
    std::function<bool(RecordAddress)> m_canBeKilled;
    std::shared_ptr<const AtlasRules> m_rooms;
    QSet<RecordAddress> m_keepers;
    QHash<RecordAddress, QList<Result<QString>>> m_gifts; ///< of quests and scripts
};

Supply::Supply(const World &world, std::function<bool(RecordAddress)> canBeKilled)
    : m_world(world), m_canBeKilled(std::move(canBeKilled)), m_rooms(world.game().makeAtlasRules(world))
{
    static const QRegularExpression loading(uR"(^\s*(?:%load%|[mow]load)\s+o\w*\s+(\d+)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::MultilineOption);
    const Catalog &catalog = catalogOf(world);
    for (const Numbered &one : catalog.loaded(Kind::Shop))
        m_keepers.insert(catalog.resolve(Kind::Mob, recordAt(world, one.address).vnum(shop::keeper)));
    for (const Numbered &one : catalog.loaded(Kind::Quest)) {
        const Record record = recordAt(world, one.address);
        m_gifts[catalog.resolve(Kind::Object, record.vnum(quest::reward))].append(
            Tr::tr("The reward of “%1”.").arg(withoutColour(record.name())));
    }
    for (const Numbered &one : catalog.loaded(Kind::Trigger)) {
        const Record record = recordAt(world, one.address);
        for (const auto &match : loading.globalMatch(record.text(script::commands)))
            m_gifts[catalog.resolve(Kind::Object, match.capturedView(1).toInt())].append(
                Tr::tr("Loaded by the script “%1”.").arg(withoutColour(record.name())));
    }
}

Result<QString> Supply::whereHad(RecordAddress object) const
{
    const QList<Result<QString>> places =
        mapped(bootOf(m_world).loadsOf(object), [&](RecordAddress reset) { return hadBy(reset); });
    return balance::whereHadOf(places + m_gifts.value(object), Tr::tr("Nothing loads it."));
}

Result<QString> Supply::hadBy(RecordAddress reset) const
{
    const Boot &boot = bootOf(m_world);
    const auto nameOf = [this](RecordAddress record) {
        return withoutColour(recordAt(m_world, record).name());
    };
    const auto isReset = [this](RecordAddress record) {
        return recordAt(m_world, record).kind() == Kind::Reset;
    };
    RecordAddress mobile;
    RecordAddress room = reset;
    for (; room.isValid() && isReset(room); room = boot[room].holder) {
        // One that only waits for a free place under its limit runs at some later reset.
        const Step &step = boot[room];
        if (step.outcome != Step::Ran && step.outcome != Step::AtLimit && step.outcome != Step::Unchained)
            return refuse(Tr::tr("The reset that loads it fails."));
        if (step.thing.isValid() && recordAt(m_world, step.thing).kind() == Kind::Mob)
            mobile = step.thing;
    }
    if (!room.isValid())
        return refuse(Tr::tr("It loads in no room."));
    if (m_rooms->accessTo(room) == AtlasRules::Access::Never)
        return refuse(Tr::tr("%1 is closed to players.").arg(nameOf(room)));
    if (m_keepers.contains(mobile) && recordAt(m_world, reset).letter() == 'G')
        return Tr::tr("Sold by %1.").arg(nameOf(mobile));
    if (mobile.isValid() && !m_canBeKilled(mobile))
        return refuse(Tr::tr("Safe from attack, %1 never gives it up.").arg(nameOf(mobile)));
    if (!vocabularyOf(m_world).has(recordAt(m_world, boot[reset].thing), object::wear, takeBit))
        return refuse(Tr::tr("It cannot be picked up."));
    if (mobile.isValid())
        return Tr::tr("From %1.").arg(nameOf(mobile));
    const RecordAddress holder = boot[reset].holder;
    return Tr::tr("In %1.").arg(nameOf(isReset(holder) ? boot[holder].thing : holder));
}

QString rangeText(qint64 low, qint64 high)
{
    return low == high ? QString::number(low) : Tr::tr("%1 to %2").arg(low).arg(high);
}

QString figuresOf(const Fighter &fighter)
{
    const auto damage = [&](qint64 rolled) { return std::max<qint64>(1, rolled + fighter.addedDamage()); };
    return Tr::tr("Hit points %1, THAC0 %2, armour class %3, hits for %4")
        .arg(rangeText(fighter.hitPoints.min(), fighter.hitPoints.max()), QString::number(fighter.attack()),
             QString::number(fighter.defence()),
             rangeText(damage(fighter.damageDice.min()), damage(fighter.damageDice.max())));
}

using balance::Mobile;

class CircleCombat : public balance::CombatRules
{
public:
    explicit CircleCombat(World world) : m_world(std::move(world)) {}

    QString assumptions() const override
    {
        return Tr::tr("Plain blows, one against one, until one side has no hit points. Spells, skills, "
                      "scripts, fleeing, helpers and healing are left out, "
                      "as are limits on who may use gear. Mobiles wear what the first reset gives them. A "
                      "typical player has no gear but what you add.");
    }

    QString doubt() const override
    {
        return catalogOf(m_world).habits().isStock()
                   ? QString()
                   : Tr::tr("Worldjar does not know how this game fights. These odds follow tbaMUD’s rules, "
                            "so take them "
                            "only as a rough ranking.");
    }

    QString zoneName(DocumentId file) const override
    {
        if (!m_world[file].isZone())
            return {};
        const ZoneFiles zone = m_world.game().zoneAround(m_world, file);
        return zone.title.isEmpty() ? m_world[file].fileName().section(u'.', 0, 0) : zone.title;
    }

    QList<balance::Mobile> mobiles() const override
    {
        QList<balance::Mobile> mobiles;
        forEach(Kind::Mob, [&](const balance::Listed &listed, const Record &record) {
            mobiles.append(mobileOf(listed, record));
        });
        return mobiles;
    }

    QList<balance::Gear> gear() const override
    {
        const Vocabulary &vocabulary = vocabularyOf(m_world);
        const Supply supply(m_world,
                            [this](RecordAddress mobile) { return checkAttackable(mobile).has_value(); });
        QList<balance::Gear> gear;
        forEach(Kind::Object, [&](const balance::Listed &listed, const Record &object) {
            const QList<int> suitable = slotsFor(vocabulary, object);
            if (suitable.isEmpty())
                return;
            QStringList parts = effectsOf(vocabulary, object, suitable.first());
            parts.append(vocabulary.nameOf(List::Slot, suitable.first()));
            if (const int level = object.number(object::level); level > 1)
                parts.append(Tr::tr("from level %1").arg(level));
            gear.append({listed, commaList(parts), supply.whereHad(listed.record)});
        });
        return gear;
    }

    Result<balance::Champion> prepare(const balance::Contender &contender) const override
    {
        balance::Champion champion;
        Outfit given;
        for (const RecordAddress item : contender.gear | std::views::reverse) {
            QList<int> free = slotsFor(vocabularyOf(m_world), recordAt(m_world, item));
            free.removeIf([&](int slot) { return given.contains(slot); });
            if (free.isEmpty())
                champion.unusedGear.append(item);
            else
                given[free.first()] = item;
        }
        return fighterOf(contender, given).transform([&](Fighter fighter) {
            fighter.isAsleep = false; // it starts the fight
            champion.figures = figuresOf(fighter);
            champion.fight = [this, fighter](RecordAddress foe, const std::stop_token &stop) {
                return checkAttackable(foe)
                    .and_then([&] { return fighterOf({foe}, {}); })
                    .and_then([&](const Fighter &other) { return melee(fighter, other, stop); });
            };
            return champion;
        });
    }

    balance::Careers careers() const override { return playerCareers(); }
    QList<balance::Number> playerNumbers(const balance::Player &player) const override
    {
        return typicalNumbers(player);
    }

private:
    /// In the order of loading, and then those in files that no index lists.
    template <typename Visit>
    void forEach(Kind kind, Visit visit) const
    {
        for (const DocumentId id : catalogOf(m_world).files(kind) + catalogOf(m_world).unlisted(kind)) {
            const WorldFile &file = fileOf(m_world, id);
            const QString zone = zoneName(id);
            for (int index = 0; index < file.size(); ++index)
                visit({{id, index}, zone, file.key(index), withoutColour(file[index].name())}, file[index]);
        }
    }

    Result<Fighter> fighterOf(const balance::Contender &contender, const Outfit &given) const
    {
        if (!contender.mobile.isValid())
            return playerFighter(m_world, contender, given);
        Outfit outfit = outfitOf(m_world, contender.mobile);
        outfit.insert(given);
        return mobFighter(m_world, contender.mobile, outfit);
    }

    Result<void> checkAttackable(RecordAddress foe) const
    {
        constexpr int noKillBit = 18;
        if (vocabularyOf(m_world).has(recordAt(m_world, foe), mob::bits, noKillBit))
            return refuse(Tr::tr("It is flagged no-kill, so it cannot be attacked."));
        if (peacefulKeepers().contains(foe))
            return refuse(Tr::tr("It keeps a shop that does not fight, so it cannot be attacked."));
        return {};
    }

    const QSet<RecordAddress> &peacefulKeepers() const
    {
        return m_peacefulKeepers.get([this] {
            constexpr int fightsBit = 0;
            const Catalog &catalog = catalogOf(m_world);
            QSet<RecordAddress> keepers;
            for (const Numbered &loaded : catalog.loaded(Kind::Shop)) {
                if (const Record record = recordAt(m_world, loaded.address);
                    !vocabularyOf(m_world).has(record, shop::bits, fightsBit))
                    keepers.insert(catalog.resolve(Kind::Mob, record.vnum(shop::keeper)));
            }
            return keepers;
        });
    }

    Mobile mobileOf(const balance::Listed &listed, const Record &record) const
    {
        constexpr int peacefulBit = 4;
        const Boot &boot = bootOf(m_world);
        const Outfit outfit = outfitOf(m_world, listed.record);
        Mobile mobile{listed};
        mobile.level = record.number(mob::level);
        bool isSheltered = false;
        bool gearVaries = false;
        for (const RecordAddress load : boot.loadsOf(listed.record)) {
            if (boot[load].outcome != Step::Ran)
                continue;
            gearVaries |= outfitFrom(m_world, load) != outfit;
            if (vocabularyOf(m_world).has(recordAt(m_world, boot[load].holder), room::bits, peacefulBit))
                isSheltered = true;
            else
                mobile.rooms.append(boot[load].holder);
        }
        if (mobile.rooms.isEmpty())
            mobile.notes.append(isSheltered ? Tr::tr("It starts where fighting is not allowed.")
                                            : Tr::tr("No reset loads it at the start."));
        if (gearVaries)
            mobile.notes.append(Tr::tr("Its copies wear different things."));
        if (!checkAttackable(listed.record))
            return mobile;
        if (const Result<Fighter> fighter = mobFighter(m_world, listed.record, outfit))
            mobile.measures.append({Tr::tr("Fighting strength"), fightingStrength(*fighter)});
        mobile.measures.append({Tr::tr("Experience"), double(record.number(mob::experience))});
        // Beasts carry none, which is no mistake.
        if (const int gold = record.number(mob::gold); gold != 0)
            mobile.measures.append({Tr::tr("Gold"), double(gold)});
        return mobile;
    }

    World m_world;
    Lazy<QSet<RecordAddress>> m_peacefulKeepers;
};

} // namespace

std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world)
{
    return std::make_shared<CircleCombat>(world);
}

} // namespace wj::circle
