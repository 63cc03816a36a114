#include "core/wolfmud/play/combat_rules.h"

#include "core/jar/values.h"
#include "core/text/lists.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/zone_file.h"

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

/// The key of Health that a mobile starts a fight with.
QString startingHealthKey(const Zone &zone, int record)
{
    return zone.setting(record, u"Health", u"CURRENT").and_then(values::integer).value_or(0) != 0
               ? u"CURRENT"_s
               : u"MAXIMUM"_s;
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
        QList<balance::Gear> gear;
        for (const DocumentId id : m_world.documents(Document::ZoneFile)) {
            const Zone &zone = zoneOf(m_world[id]);
            for (int record = 0; record < zone.size(); ++record) {
                if (isGear(zone, record))
                    gear.append({listed({id, record}), gearFigures(zone, record)});
            }
        }
        return gear;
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

    QList<balance::Number> numbersOf(RecordAddress record) const override
    {
        const Fighter player = Fighter::newPlayer();
        QList<balance::Number> numbers{{u"Health"_s, Tr::tr("Health"), QString::number(player.health)},
                                       {u"Armour"_s, Tr::tr("Armour"), QString::number(player.armour)},
                                       {u"Damage"_s, Tr::tr("Damage"), player.damage.fieldText()}};
        if (!record.isValid())
            return numbers;
        if (!m_world[record.document].isZone())
            return {};
        const Zone &zone = zoneAt(record);
        Fighter own = Fighter::nothing();
        own.add(zone, record.record);
        numbers[0].text = zone.setting(record.record, u"Health", startingHealthKey(zone, record.record))
                              .value_or(QString());
        numbers[1].text = QString::number(own.armour);
        numbers[2].text = own.damage.fieldText();
        if (zone[record.record].kind == RecordKind::Mobile)
            return numbers;
        return isGear(zone, record.record) ? numbers.sliced(1) : QList<balance::Number>();
    }

    Result<Edit> setNumber(RecordAddress record, const QString &key, const QString &text) const override
    {
        const QString value = text.trimmed();
        return checkCombatNumber(key, value).and_then([&] {
            return key == u"Health" ? setSetting(m_world, record, key,
                                                 startingHealthKey(zoneAt(record), record.record), value)
                                    : setValue(m_world, record, key, value);
        });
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
        for (const balance::Number &number : numbersOf({})) {
            texts.append(typed.value(number.key, number.text).trimmed());
            if (const Result<void> checked = checkCombatNumber(number.key, texts.last()); !checked)
                return refuse(checked.error());
        }
        const values::DoubleInteger damage = values::doubleInteger(texts[2]);
        return Fighter{*values::integer(texts[0]), *values::integer(texts[1]), {damage.first, damage.second}};
    }

    Result<balance::Fight> fight(const Fighter &fighter, RecordAddress foe, const std::stop_token &stop) const
    {
        if (foe.isValid() && vetoesCombat(zoneAt(foe), foe.record))
            return refuse(Tr::tr("It vetoes COMBAT, so it cannot be attacked."));
        return duel(fighter, foe.isValid() ? Fighter::from(zoneAt(foe), foe.record) : Fighter::newPlayer(),
                    stop)
            .transform([](const Duel &odds) {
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
