#include "core/jar/values.h"
#include "core/text/lists.h"
#include "core/wolfmud/rules/zone_rules.h"
#include "core/wolfmud/zone/combat.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

constexpr Rule unknownRef{u"unknown-ref", Severity::Error};
constexpr QLatin1StringView placementsTopic("placements");
constexpr RecordKinds anyThing = RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative;

void checkListedRefs(ZoneFindings &findings, int record, QStringView field)
{
    const Zone &zone = findings.zone();
    const QString list = zone.value(record, field);
    for (const QStringView word : values::words(list)) {
        const QString ref = values::keyword(word.sliced(word.startsWith(u'!') ? 1 : 0));
        const int found = zone.find(ref);
        const int other = found >= 0 && zone[found].kind != RecordKind::Header ? found : -1;
        const int held = field == u"Inventory" ? other : record;
        if (other < 0) {
            findings.explain(placementsTopic);
            if (findings.isExpected(ref, unknownRef.severity))
                continue;
            const QString guess =
                findings.nearestRef(ref, field == u"Inventory" ? anyThing : anyThing | RecordKind::Location);
            findings
                .add(unknownRef, record, field,
                     Tr::tr("There is no %1 in this file, so the game places nothing. Add it, or take it "
                            "off the list.")
                             .arg(ref)
                         + didYouMean(guess),
                     word)
                .fix = findings.respelling(record, field, ref, guess);
        } else if (zone[held].isLocation()) {
            findings.add(
                {u"placed-room", Severity::Warning}, record, field,
                Tr::tr("%1 is a location, yet the game will list it like an item. Use an exit instead.")
                    .arg(zone[held].ref),
                word);
        } else if (word.startsWith(u'!') && !zone.setting(held, u"Reset", u"DUE_IN")
                   && !findings.isGarbled(held, Severity::Warning)) {
            findings.add({u"never-appears", Severity::Warning}, record, field,
                         Tr::tr("%1 starts out of play, and nothing brings it in. Give its Reset a DUE_IN.")
                             .arg(zone[held].ref),
                         word);
        }
    }
}

void checkEquipment(ZoneFindings &findings, int record)
{
    for (const Equipment &item : equipmentOf(findings.zone(), record)) {
        if (item.state == Equipment::NotCarried)
            findings.explain(placementsTopic);
        if (item.state == Equipment::InUse || item.state == Equipment::NotCarried
            || findings.isGarbled(item.record, Severity::Warning))
            continue;
        const QString reason =
            item.state == Equipment::NoBody ? Tr::tr("With no Body, it only carries %1. Add a Body.")
            : item.state == Equipment::Unsuitable
                ? Tr::tr("%1 is not made to be used this way, so it is only carried. Give it Holdable, "
                         "Wearable or Wieldable to suit.")
                : Tr::tr("Its Body has no part free for %1, so it is only carried. Add one, or use less.");
        findings.add({u"unused-equipment", Severity::Warning}, record, item.field, reason.arg(item.ref),
                     item.ref);
    }
}

/// Whether the room's exit that way is missing, as opposed to being there but already reported.
bool lacksExit(const ZoneFindings &findings, int room, Direction direction)
{
    return !findings.isGarbled(room, Severity::Warning)
           && !std::ranges::contains(findings.zone().exits(room), direction, &Exit::direction);
}

void checkDoor(ZoneFindings &findings, int record, bool isPlaced)
{
    const Zone &zone = findings.zone();
    const QString word = zone.setting(record, u"Door", u"EXIT").value_or(QString());
    const auto direction = directionFrom(word);
    if ((zone[record].isLocation() && zone[record].holders.isEmpty()) || (word.isEmpty() && isPlaced)) {
        findings.add({u"idle-door", Severity::Warning}, record, u"Door",
                     Tr::tr("This door has no effect. A door is a narrative in a room, with an EXIT."));
        return;
    }
    if (!direction)
        return;
    for (const int room : findings.loaded().holdersOf(record)) {
        const QList<Exit> exits = zone.exits(room);
        const auto exit = std::ranges::find(exits, *direction, &Exit::direction);
        if (exit == exits.end() || exit->room < 0)
            continue;
        if (const int other = zone.doorOn(exit->room, opposite(*direction));
            other >= 0 && std::pair(other, exit->room) < std::pair(record, room))
            findings.add({u"double-door", Severity::Warning}, record, u"Door",
                         Tr::tr("%1 is on the other side of this exit, so players must open both. One door "
                                "serves both rooms.")
                             .arg(zone[other].ref));
    }
}

void checkBarrier(ZoneFindings &findings, int record)
{
    const Zone &zone = findings.zone();
    const QString word = zone.setting(record, u"Barrier", u"EXIT").value_or(QString());
    const auto direction = directionFrom(word);
    const QList<int> rooms = zone[record].isLocation() ? QList<int>{record} : zone[record].holders;
    for (const int room : rooms) {
        if (!direction || lacksExit(findings, room, *direction))
            findings.add(
                {u"idle-barrier", Severity::Warning}, record, u"Barrier",
                Tr::tr("This barrier is on no exit of %1, so it has no effect. Name one of the room’s exits.")
                    .arg(zone[room].ref),
                word);
    }
}

void checkTimers(ZoneFindings &findings, int record)
{
    const Zone &zone = findings.zone();
    for (const auto &[message, timer] : {std::pair<QStringView, QStringView>(u"OnAction", u"Action"),
                                         {u"OnReset", u"Reset"},
                                         {u"OnCleanup", u"Cleanup"}}) {
        if (zone.has(record, message) && !zone.has(record, timer)
            && !zone.value(record, message).trimmed().isEmpty())
            findings.add({u"no-timer", Severity::Warning}, record, message,
                         Tr::tr("%1 never happens without %2. Add that field.").arg(message, timer));
    }
    if (zone[record].kind != RecordKind::Item)
        return;
    if (zone.has(record, u"Health"))
        findings.add({u"not-a-mobile", Severity::Warning}, record, u"Health",
                     Tr::tr("Health still needs %1, so this cannot be fought and can be picked up.")
                         .arg(commaList(zone.missingForMobile(record))));
    else if (std::ranges::any_of(values::stringList(zone.value(record, u"OnAction")),
                                 [](const QString &action) { return directionFrom(action).has_value(); }))
        findings.add(
            {u"not-a-mobile", Severity::Warning}, record, u"OnAction",
            Tr::tr("This walks about, but without Health it is an item, and cannot be fought. Add Health."));
}

void checkUse(ZoneFindings &findings, int record)
{
    const Zone &zone = findings.zone();
    const Thing &thing = zone[record];
    if (thing.kind != RecordKind::Template && !zone.has(record, u"Name") && !zone.has(record, u"Barrier")
        && !zone.has(record, u"Narrative"))
        findings.add({u"no-name", Severity::Warning}, record, u"Name",
                     Tr::tr("With no Name, players see a line with a gap in it. Add one."));
    for (const Placement &placement : thing.contents) {
        if (placement.byInventory && placement.byLocation)
            findings.add({u"placed-twice", Severity::Info}, record, u"Inventory",
                         Tr::tr("%1 also names this as its Location. The game makes only one of it.")
                             .arg(zone[placement.record].ref),
                         zone[placement.record].ref);
    }
}

/// A record that the game misreads may be meant to hold, or inherit from, whatever it names.
QSet<QString> wordsOfGarbledRecords(const ZoneFindings &findings)
{
    static const QRegularExpression word(uR"([^\s!@,:：]+)"_s);
    const Jar &jar = findings.jar();
    QSet<QString> words;
    for (const int record : findings.garbledParts()) {
        for (const auto &match : word.globalMatch(toText(jar[record].range().in(jar.bytes()))))
            words.insert(values::keyword(match.capturedView()));
    }
    return words;
}

bool seemsUnused(const Zone &zone, int record)
{
    const Thing &thing = zone[record];
    return thing.kind != RecordKind::Header && !thing.isLocation() && thing.holders.isEmpty()
           && !zone.jar()[record].fields().empty() && !zone.prototypes().isSource(record);
}

void reportUnused(ZoneFindings &findings, int record)
{
    if (findings.zone()[record].kind == RecordKind::Template)
        findings.add({u"unused-template", Severity::Info}, record, u"Ref",
                     Tr::tr("Nothing inherits from this record, and it is placed nowhere."));
    else
        findings.add({u"never-placed", Severity::Warning}, record, u"Ref",
                     Tr::tr("This is in no room, so players never meet it. Move it into one."));
}

} // namespace

void checkThings(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    for (const QStringView field : {QStringView(u"Inventory"), QStringView(u"Location")}) {
        for (const int record : findings.recordsWith({field}))
            checkListedRefs(findings, record, field);
    }
    for (const int record : findings.placedWith({u"Holding", u"Wearing", u"Wielding"}))
        checkEquipment(findings, record);
    for (const int record : findings.recordsWith({u"Door"}))
        checkDoor(findings, record, findings.loaded().isPlaced(record));
    for (const int record : findings.recordsWith({u"Barrier"}))
        checkBarrier(findings, record);
    for (const int record : findings.placedWith({u"OnAction", u"OnReset", u"OnCleanup", u"Health"}))
        checkTimers(findings, record);
    for (int record = 0; record < zone.size(); ++record) {
        if (zone[record].kind != RecordKind::Header && !zone.jar()[record].fields().empty())
            checkUse(findings, record);
    }
}

void checkUnused(ZoneFindings &findings)
{
    // Once a placement is lost, what seems unused may not be.
    if (findings.isExplained(placementsTopic, Severity::Warning))
        return;
    const Zone &zone = findings.zone();
    std::optional<QSet<QString>> maybeUsed; // slow to make, and seldom needed
    for (int record = 0; record < zone.size(); ++record) {
        if (!seemsUnused(zone, record))
            continue;
        if (!maybeUsed)
            maybeUsed = wordsOfGarbledRecords(findings);
        if (!maybeUsed->contains(zone[record].ref))
            reportUnused(findings, record);
    }
}

} // namespace wj::wolfmud
