#include "core/wolfmud/play/combat_rules.h"

#include "core/atlas/atlas_rules.h"
#include "core/jar/values.h"
#include "core/text/lists.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/fates.h"
#include "core/wolfmud/zone/zone_file.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace wj::wolfmud {
namespace {

bool vetoesCombat(const Zone &zone, int record)
{
    return std::ranges::any_of(std::array<QStringView, 2>{u"Vetoes", u"Veto"}, [&](QStringView field) {
        return zone.has(record, field)
               && !values::lookUp(values::keyedStringList(zone.value(record, field)), u"COMBAT")
                       .value_or(QString())
                       .isEmpty();
    });
}

bool isGear(const Zone &zone, int record)
{
    return zone[record].kind == RecordKind::Item
           && (zone.has(record, u"Wieldable") || zone.has(record, u"Wearable"));
}

Result<void> checkCombatNumber(const QString &key, const QString &text)
{
    const auto isWithin = [](qint64 number) {
        return number >= -largestCombatNumber && number <= largestCombatNumber;
    };
    if (key == u"Damage") {
        const values::DoubleInteger damage = values::doubleInteger(text);
        if (text.isEmpty() || !damage.isExact || !isWithin(damage.first) || !isWithin(damage.second))
            return refuse(Tr::tr("Damage is a fixed part plus a random part, such as 2+2."));
    } else if (const auto number = values::integer(text); !number || !isWithin(*number)) {
        return refuse(Tr::tr("Health and armour are whole numbers, up to %L1.").arg(largestCombatNumber));
    } else if (key == u"Health" && *number < 1) {
        return refuse(Tr::tr("Both fighters need health above 0."));
    }
    return {};
}

/// Where players can get the things of one zone. A mobile takes what it has to its grave.
class ZoneSupply
{
public:
    ZoneSupply(const Zone &zone, const std::function<bool(int room)> &isReached)
        : m_zone(zone), m_loaded(zone), m_fates(zone, m_loaded), m_isInReach(zone.size())
    {
        for (const int record : m_loaded.placed())
            m_isInReach[record] = zone[record].isLocation()
                                      ? isReached(record)
                                      : std::ranges::any_of(m_loaded.holdersOf(record), [this](int holder) {
                                            return m_isInReach[holder];
                                        });
    }

    Result<QString> whereHad(int item) const
    {
        const QList<Result<QString>> places =
            mapped(m_loaded.holdersOf(item), [&](int holder) { return hadFrom(holder, item); });
        return balance::whereHadOf(places, Tr::tr("It is not placed anywhere."));
    }

private:
    Result<QString> hadFrom(int holder, int item) const
    {
        const QString name = m_zone.name(holder).isEmpty() ? m_zone[holder].ref : m_zone.name(holder);
        const bool isDropped = m_fates[holder].drops(m_fates[item]);
        if (!m_isInReach[holder])
            return refuse(Tr::tr("No way leads from a start to %1.").arg(name));
        if (m_zone[holder].kind == RecordKind::Mobile && !isDropped)
            return refuse(Tr::tr("Dead or alive, %1 never gives it up.").arg(name));
        if (!m_fates[item].isTaken
            || !(isDropped || m_zone[holder].isLocation() || m_fates.canTakeOut(holder, item)))
            return refuse(Tr::tr("It cannot be taken from %1.").arg(name));
        return (isDropped ? Tr::tr("Dropped by %1.") : Tr::tr("In %1.")).arg(name);
    }

    const Zone &m_zone;
    LoadedZone m_loaded;
    Fates m_fates;
    std::vector<bool> m_isInReach;
};

using balance::Mobile;

class WolfMudCombat : public balance::CombatRules
{
public:
    explicit WolfMudCombat(World world) : m_world(std::move(world)) {}

    QString assumptions() const override
    {
        return Tr::tr("Exact for a fight to the death, one against one, with no healing. What is worn or "
                      "wielded counts; what is held does not.");
    }

    QString zoneName(DocumentId file) const override
    {
        return m_world[file].isZone() ? m_world[file].fileName().section(u'.', 0, -2) : QString();
    }

    QList<balance::Mobile> mobiles() const override
    {
        QList<balance::Mobile> mobiles;
        for (const DocumentId id : m_world.documents(Document::ZoneFile)) {
            for (const int record : zoneOf(m_world[id]).recordsOf(RecordKind::Mobile))
                mobiles.append(mobileAt({id, record}));
        }
        return mobiles;
    }

    QList<balance::Gear> gear() const override
    {
        std::optional<QHash<RecordAddress, Secrecy>> rooms;
        bool hasStart = false; // without one, any room may yet be reached
        const auto isReached = [&](RecordAddress room) {
            if (!rooms) {
                rooms = secrecyOfRooms(m_world, *m_world.game().makeAtlasRules(m_world), {});
                hasStart = std::ranges::contains(std::as_const(*rooms), Secrecy::Known);
            }
            return !hasStart || rooms->value(room, Secrecy::Closed) == Secrecy::Known;
        };
        QList<balance::Gear> gear;
        for (const DocumentId id : m_world.documents(Document::ZoneFile)) {
            const Zone &zone = zoneOf(m_world[id]);
            std::optional<ZoneSupply> supply;
            for (int record = 0; record < zone.size(); ++record) {
                if (!isGear(zone, record))
                    continue;
                if (!supply && !zone.isDisabled())
                    supply.emplace(zone, [&](int room) { return isReached({id, room}); });
                gear.append({listed({id, record}), gearFigures(zone, record),
                             supply ? supply->whereHad(record) : refuse(Tr::tr("Its zone is disabled."))});
            }
        }
        return gear;
    }

    /// Alone, `1+7` is Damage. Within dice it is a sum, as in `d20>=10+5`.
    std::optional<balance::TwoReadings> readingsOf(const QString &text) const override
    {
        static const QRegularExpression pair(
            uR"((?:^|(?<=[(,;<=>]))\s*(\d{1,5})\s*\+\s*(\d{1,5})\s*(?=$|[),;<=>]))"_s);
        QString asDamage;
        qsizetype copied = 0;
        for (const auto &match : pair.globalMatch(text)) {
            const Damage damage{match.capturedView(1).toInt(), match.capturedView(2).toInt()};
            const QString sum = QString::number(damage.fixed + damage.random);
            if (damage.random == 0)
                continue;
            if (match.capturedLength() == text.size())
                return {{damage.diceText(), sum,
                         Tr::tr("Read as WolfMUD’s Damage, from %1 to %2. Did you mean the plain sum?")
                             .arg(QString::number(damage.fixed), sum)}};
            const QString before = text.sliced(copied, match.capturedStart() - copied);
            copied = match.capturedEnd();
            const bool isEnclosed = before.endsWith(u'(') && text.sliced(copied).startsWith(u')');
            asDamage += before + (isEnclosed ? damage.diceText() : u'(' + damage.diceText() + u')');
        }
        if (copied == 0)
            return std::nullopt;
        return {
            {text, asDamage + text.sliced(copied),
             Tr::tr("Within an expression, two numbers are simply added. Did you mean WolfMUD’s Damage?")}};
    }

    Result<balance::Champion> prepare(const balance::Contender &contender) const override
    {
        const RecordAddress mobile = contender.mobile;
        balance::Champion champion;
        Slots free = slotsIn(mobile.isValid() ? zoneAt(mobile).value(mobile.record, u"Body")
                                              : playerBody().toString());
        Fighter given = Fighter::nothing();
        for (const RecordAddress item : contender.gear | std::views::reverse) {
            if (takeUp(zoneAt(item), item.record, free))
                given.add(zoneAt(item), item.record);
            else
                champion.unusedGear.append(item);
        }
        const Result<Fighter> own = mobile.isValid() ? Fighter::sumOf(zoneAt(mobile), mobile.record, free)
                                                     : typedPlayer(contender.typed);
        if (!own)
            return refuse(own.error());
        const Fighter fighter = own->with(given);
        champion.figures = Tr::tr("Health %1, armour %2, hits for %3 to %4")
                               .arg(fighter.health)
                               .arg(fighter.armour)
                               .arg(fighter.damage.fixed)
                               .arg(fighter.damage.fixed + fighter.damage.random);
        champion.fight = [this, fighter](RecordAddress foe, const std::stop_token &stop) {
            return fight(fighter, foe, stop);
        };
        return champion;
    }

    QList<balance::Number> playerNumbers(const balance::Player & /*player*/) const override
    {
        const Fighter player = Fighter::newPlayer();
        return {{u"Health"_s, Tr::tr("Health"), QString::number(player.health)},
                {u"Armour"_s, Tr::tr("Armour"), QString::number(player.armour)},
                {u"Damage"_s, Tr::tr("Damage"), player.damage.fieldText()}};
    }

private:
    const Zone &zoneAt(RecordAddress record) const { return zoneOf(m_world[record.document]); }

    balance::Listed listed(RecordAddress record) const
    {
        const Zone &zone = zoneAt(record);
        return {record, zoneName(record.document), zone[record.record].ref, zone.name(record.record)};
    }

    Mobile mobileAt(RecordAddress record) const
    {
        const Zone &zone = zoneAt(record);
        const QList<int> &holders = zone[record.record].holders;
        Mobile mobile{listed(record)};
        bool isSheltered = false;
        for (const int holder : holders) {
            if (!zone[holder].isLocation())
                continue;
            if (vetoesCombat(zone, holder))
                isSheltered = true;
            else
                mobile.rooms.append({record.document, holder});
        }
        if (zone.isDisabled())
            mobile.notes.append(Tr::tr("Its zone is disabled."));
        if (holders.isEmpty())
            mobile.notes.append(Tr::tr("It is not placed anywhere."));
        else if (isSheltered && mobile.rooms.isEmpty())
            mobile.notes.append(Tr::tr("It starts where fighting is not allowed."));
        return mobile;
    }

    static QString gearFigures(const Zone &zone, int record)
    {
        Fighter adds = Fighter::nothing();
        adds.add(zone, record);
        QStringList parts;
        if (adds.damage != Damage{0, 0})
            parts.append(Tr::tr("damage %1").arg(adds.damage.fieldText()));
        if (adds.armour != 0)
            parts.append(Tr::tr("armour %1").arg(adds.armour));
        parts.append(
            zone.value(record, zone.has(record, u"Wieldable") ? u"Wieldable" : u"Wearable").simplified());
        return commaList(parts);
    }

    Result<Fighter> typedPlayer(const QMap<QString, QString> &typed) const
    {
        QStringList texts;
        for (const balance::Number &number : playerNumbers({})) {
            texts.append(typed.value(number.key, number.text).trimmed());
            if (const Result<void> checked = checkCombatNumber(number.key, texts.last()); !checked)
                return refuse(checked.error());
        }
        const values::DoubleInteger damage = values::doubleInteger(texts[2]);
        return Fighter{*values::integer(texts[0]), *values::integer(texts[1]), {damage.first, damage.second}};
    }

    Result<balance::Fight> fight(const Fighter &fighter, RecordAddress foe, const std::stop_token &stop) const
    {
        if (vetoesCombat(zoneAt(foe), foe.record))
            return refuse(Tr::tr("It vetoes COMBAT, so it cannot be attacked."));
        return duel(fighter, Fighter::from(zoneAt(foe), foe.record), stop).transform([](const Duel &odds) {
            balance::Fight result{odds.firstWins, odds.blows, odds.blows * double(blowInterval.count())};
            if (odds.firstWins >= balance::leastReasonableWin)
                result.healthLeft = odds.healthLeft / odds.firstWins;
            return result;
        });
    }

    World m_world;
};

} // namespace

std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world)
{
    return std::make_shared<WolfMudCombat>(world);
}

} // namespace wj::wolfmud
