#include "core/wolfmud/edits/form_edits.h"

#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/zone/aliases.h"
#include "core/wolfmud/zone/combat.h"

namespace wj::wolfmud {
namespace {

QStringList aliasesOfThing(const Record &record, const QString &name)
{
    QStringList aliases = aliasesFor(name);
    if (record.has(u"Door") && !aliases.contains(u"DOOR"))
        aliases.append(u"DOOR"_s);
    return aliases;
}

/// The aliases by which the zone's barriers let things pass, or stop them.
QStringList aliasesAtBarriers(const Jar &jar)
{
    QStringList aliases;
    for (int record = 0; record < jar.size(); ++record) {
        for (const auto &[key, names] : values::pairList(jar[record].value(u"Barrier"))) {
            if (key != u"EXIT")
                aliases += names.split(u',');
        }
    }
    return aliases;
}

/// How many of each body part the owner's gear takes up in one life.
QMap<QString, qint64> partsInUse(const Zone &zone, int owner)
{
    QMap<QString, qint64> used;
    for (const Equipment &item : equipmentOf(zone, owner)) {
        if (item.state != Equipment::InUse)
            continue;
        const QString needs = item.field == u"Wearing"    ? zone.value(item.record, u"Wearable")
                              : item.field == u"Wielding" ? zone.value(item.record, u"Wieldable")
                                                          : zone.value(item.record, u"Holdable");
        for (const auto &[part, count] : values::pairList(needs.isEmpty() ? u"HAND"_s : needs))
            used[part] += partCount(count);
    }
    return used;
}

} // namespace

qint64 partCount(const QString &written)
{
    constexpr qint64 most = 1'000'000;
    return written.isEmpty() ? 1 : std::clamp<qint64>(values::integer(written).value_or(0), 0, most);
}

Result<Edit> setName(const World &world, RecordAddress id, const QString &name)
{
    const Jar &jar = world[id.document].jar();
    const Record record = jar[id.record];
    const QString field = record.has(u"Aliases") ? u"Aliases"_s : u"Alias"_s;
    const QStringList old = values::keywordList(record.value(field));
    const bool follows =
        world[id.document].isZone() && !isLocation(record) && !old.isEmpty()
        && old == values::keywordList(aliasesOfThing(record, record.value(u"Name")).join(u' '));
    Draft draft(world);
    draft.apply(setValue(world, id, u"Name"_s, name));
    if (!follows || draft.isRefused() || aliasesFor(name).isEmpty())
        return draft.result();

    QStringList aliases = aliasesOfThing(record, name);
    const QStringList needed = aliasesAtBarriers(jar);
    for (const QString &alias : old) {
        if (needed.contains(alias) && !aliases.contains(alias))
            aliases.append(alias);
    }
    if (values::keywordList(aliases.join(u' ')) != old)
        draft.apply(setValue(draft.world(), id, field, aliases.join(u' ')));
    return draft.result();
}

Result<Edit> setEquipment(const World &world, RecordAddress id, const QString &field, const QString &value)
{
    Draft draft(world);
    draft.apply(setValue(world, id, field, value));
    if (draft.isRefused() || !draft.jar(id.document)[id.record].has(u"Reset"))
        return draft.result();
    const Document equipped = draft.world()[id.document];
    const Zone &zone = zoneOf(equipped);
    for (const auto &[part, count] : partsInUse(zone, id.record).asKeyValueRange()) {
        if (zone.setting(id.record, u"Body", part).transform(partCount).value_or(0) < count * equippedLives)
            draft.apply(
                setSetting(draft.world(), id, u"Body"_s, part, QString::number(count * equippedLives)));
    }
    return draft.result();
}

} // namespace wj::wolfmud
