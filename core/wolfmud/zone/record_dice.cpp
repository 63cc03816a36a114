#include "core/wolfmud/zone/record_dice.h"

#include "core/jar/values.h"
#include "core/wolfmud/zone/combat.h"

namespace wj::wolfmud {

RecordDice diceOf(const Zone &zone, int record)
{
    RecordDice dice;
    const QString written = zone.value(record, u"Damage").trimmed();
    if (const auto conversion = damageFromDice(written)) {
        dice.rolls = {
            {written, written},
            {Tr::tr("Damage: %1").arg(conversion->damage.fieldText()), conversion->damage.diceText()}};
    } else if (zone.has(record, u"Damage") || zone[record].kind == RecordKind::Mobile) {
        const Damage damage = Fighter::from(zone, record).damage;
        dice.rolls = {{Tr::tr("%1 hits for %2").arg(printable(zone[record].ref), damage.fieldText()),
                       damage.diceText()}};
    }
    for (const FieldInfo &field : fieldTable()) {
        if (!std::ranges::contains(field.keys, SubKey::Duration, &SubKey::type)
            || !zone.has(record, field.name))
            continue;
        const Wait wait = waitOf(zone, record, field.name);
        const QString after = values::durationText(wait.after);
        if (dice.timers.isEmpty())
            dice.timers.append(Tr::tr("Timers of %1:").arg(printable(zone[record].ref)));
        dice.timers.append(wait.jitter.count() == 0
                               ? Tr::tr("%1 waits %2.").arg(field.name, after)
                               : Tr::tr("%1 waits %2 to %3.")
                                     .arg(field.name, after, values::durationText(wait.after + wait.jitter)));
    }
    return dice;
}

} // namespace wj::wolfmud
