#include "core/circle/combat/supply.h"

#include "core/balance/combat_rules.h"
#include "core/circle/files/prose.h"

#include <QRegularExpression>

namespace wj::circle {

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
    QList<Result<QString>> places;
    for (const RecordAddress reset : bootOf(m_world).loadsOf(object))
        places.append(hadBy(reset));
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

} // namespace wj::circle
