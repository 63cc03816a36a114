#include "core/check/rules.h"
#include "core/jar/values.h"
#include "core/text/limits.h"
#include "core/zone/combat.h"

#include <QRegularExpression>

namespace wj::check {
namespace {

constexpr Rule unknownRef{u"unknown-ref", Severity::Error};
constexpr RecordKinds anyThing = RecordKind::Mobile | RecordKind::Item | RecordKind::Narrative;

void checkListedRefs(Findings &findings, int record, QStringView field)
{
    const Zone &zone = findings.zone();
    const QString list = zone.value(record, field);
    for (const QStringView word : values::words(list)) {
        const QString ref = values::keyword(word.sliced(word.startsWith(u'!') ? 1 : 0));
        const int other = zone.find(ref);
        const int held = field == u"Inventory" ? other : record;
        if (other < 0) {
            findings.losePlacement();
            if (findings.isExpected(ref) || !findings.wants(unknownRef))
                continue;
            const QString guess =
                nearestRef(zone, ref, field == u"Inventory" ? anyThing : anyThing | RecordKind::Location);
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
                   && !findings.isGarbled(held)) {
            findings.add({u"never-appears", Severity::Warning}, record, field,
                         Tr::tr("%1 starts out of play, and nothing brings it in. Give its Reset a DUE_IN.")
                             .arg(zone[held].ref),
                         word);
        }
    }
}

void checkEquipment(Findings &findings, int record, bool isPlaced)
{
    for (const Equipment &item : equipmentOf(findings.zone(), record)) {
        if (item.state == Equipment::InUse || !isPlaced || findings.isGarbled(item.record)
            || findings.isExpected(item.ref))
            continue;
        if (item.state == Equipment::NotCarried) {
            findings.add({u"not-carried", Severity::Error, true}, record, item.field,
                         Tr::tr("It does not carry %1, so the server will crash as it loads. Put %1 in its "
                                "Inventory, in play.")
                             .arg(item.ref),
                         item.ref);
            findings.losePlacement();
            continue;
        }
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
bool lacksExit(const Findings &findings, int room, Direction direction)
{
    return !findings.isGarbled(room)
           && !std::ranges::contains(findings.zone().exits(room), direction, &Exit::direction);
}

void checkDoor(Findings &findings, int record, bool isPlaced)
{
    constexpr Rule fatal{u"door-exit", Severity::Error, true};
    const Zone &zone = findings.zone();
    const QString word = zone.setting(record, u"Door", u"EXIT").value_or(QString());
    const auto direction = directionFrom(word);
    if (zone[record].isLocation() || (word.isEmpty() && isPlaced)) {
        findings.add({u"idle-door", Severity::Warning}, record, u"Door",
                     Tr::tr("This door has no effect. A door is a narrative in a room, with an EXIT."));
        return;
    }
    for (const int room : isPlaced ? zone[record].holders : QList<int>()) {
        const QList<Exit> exits = zone.exits(room);
        const auto exit =
            std::ranges::find_if(exits, [&](const Exit &one) { return one.direction == direction; });
        if (!direction)
            findings.add(fatal, record, u"Door",
                         Tr::tr("“%1” is no direction, so the server will crash as it loads. Name one of the "
                                "room’s exits.")
                             .arg(word),
                         word);
        else if (!zone[room].isLocation() && !findings.isGarbled(room))
            findings.add(fatal, record, u"Door",
                         Tr::tr("This door is inside %1, which is not a room, so the server will crash as it "
                                "loads. Move it into a room.")
                             .arg(zone[room].ref));
        else if (lacksExit(findings, room, *direction)
                 || (exit != exits.end() && !exit->isZoneLink && exit->room < 0 && !findings.isGarbled(room)
                     && !findings.isExpected(exit->ref)))
            findings.add(fatal, record, u"Door",
                         Tr::tr("%1 has no working exit %2 for this door, so the server will crash as it "
                                "loads. Make that exit, or name another.")
                             .arg(zone[room].ref, word),
                         word);
        else if (const int other = exit != exits.end() && exit->room >= 0
                                       ? zone.doorOn(exit->room, opposite(*direction))
                                       : -1;
                 other >= 0 && std::pair(other, exit->room) < std::pair(record, room))
            findings.add({u"double-door", Severity::Warning}, record, u"Door",
                         Tr::tr("%1 is on the other side of this exit, so players must open both. One door "
                                "serves both rooms.")
                             .arg(zone[other].ref));
    }
}

void checkBarrier(Findings &findings, int record)
{
    const Zone &zone = findings.zone();
    const QString word = zone.setting(record, u"Barrier", u"EXIT").value_or(QString());
    const auto direction = directionFrom(word);
    for (const int room : zone[record].isLocation() ? QList<int>{record} : zone[record].holders) {
        if (!direction || lacksExit(findings, room, *direction))
            findings.add(
                {u"idle-barrier", Severity::Warning}, record, u"Barrier",
                Tr::tr("This barrier is on no exit of %1, so it has no effect. Name one of the room’s exits.")
                    .arg(zone[room].ref),
                word);
    }
}

void checkTimers(Findings &findings, int record)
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
                         .arg(zone.missingForMobile(record).join(u", ")));
    else if (std::ranges::any_of(values::stringList(zone.value(record, u"OnAction")),
                                 [](const QString &action) { return directionFrom(action).has_value(); }))
        findings.add(
            {u"not-a-mobile", Severity::Warning}, record, u"OnAction",
            Tr::tr("This walks about, but without Health it is an item, and cannot be fought. Add Health."));
}

void checkUse(Findings &findings, int record)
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
QSet<QString> wordsOfGarbledRecords(const Findings &findings)
{
    static const QRegularExpression word(uR"([^\s!@,:：]+)"_s);
    const Jar &jar = findings.jar();
    QSet<QString> words;
    for (int record = 0; record < jar.size(); ++record) {
        if (!findings.isGarbled(record))
            continue;
        for (const auto &match : word.globalMatch(toText(jar[record].range().in(jar.bytes()))))
            words.insert(values::keyword(match.capturedView()));
    }
    return words;
}

void checkUnused(Findings &findings, int record)
{
    const Zone &zone = findings.zone();
    if (!zone[record].holders.isEmpty() || zone[record].isLocation() || zone.prototypes().isSource(record))
        return;
    if (zone[record].kind == RecordKind::Template)
        findings.add({u"unused-template", Severity::Info}, record, u"Ref",
                     Tr::tr("Nothing inherits from this record, and it is placed nowhere."));
    else
        findings.add({u"never-placed", Severity::Warning}, record, u"Ref",
                     Tr::tr("This is in no room, so players never meet it. Move it into one."));
}

/// Walks down from every room, without recursion, and says which records end up in one.
std::vector<bool> checkContainment(Findings &findings)
{
    const Zone &zone = findings.zone();
    std::vector<bool> isPlaced(zone.size());
    std::vector<bool> isOpen(zone.size());
    for (const int room : zone.recordsOf(RecordKind::Location)) {
        std::vector<std::pair<int, qsizetype>> path{{room, 0}};
        isPlaced[room] = isOpen[room] = true;
        while (!path.empty()) {
            const int holder = path.back().first;
            if (path.back().second == zone[holder].contents.size()) {
                isOpen[holder] = false;
                path.pop_back();
                continue;
            }
            const Placement placement = zone[holder].contents[path.back().second++];
            const int held = placement.record;
            const int blamed = placement.byInventory ? holder : held;
            const QStringView field =
                placement.byInventory ? QStringView(u"Inventory") : QStringView(u"Location");
            if (isOpen[held]) {
                findings.add(
                    {u"containment-cycle", Severity::Error}, blamed, field,
                    Tr::tr(
                        "%1 ends up inside itself, so the server will crash as it loads. Break the circle.")
                        .arg(zone[held].ref),
                    zone[holder + held - blamed].ref);
            } else if (!isPlaced[held]) {
                if (path.size() == limits::containmentDepth + 1)
                    findings.add(
                        {u"nested-too-deep", Severity::Warning}, blamed, field,
                        Tr::tr(
                            "Things nest more than %1 deep here, which is past what Worldjar shows or plays.")
                            .arg(limits::containmentDepth));
                isPlaced[held] = isOpen[held] = true;
                path.emplace_back(held, 0);
            }
        }
    }
    return isPlaced;
}

void reportDuplicate(Findings &findings, int record, int kept)
{
    constexpr Rule rule{u"duplicate-ref", Severity::Error};
    if (!findings.wants(rule))
        return;
    const Record other = findings.jar()[kept];
    const int line = positionOf(findings.jar().bytes(), other.range(other.fields().front()).begin).line;
    const QString &ref = findings.zone()[record].ref;
    findings.add(
        rule, record, u"Ref",
        Tr::tr("The record at line %1 is also %2, and the game keeps only that one. Rename one of them.")
            .arg(QString::number(line), ref),
        ref);
}

} // namespace

void checkRefs(Findings &findings)
{
    const Zone &zone = findings.zone();
    for (int record = hasHeader(zone.jar()) ? 1 : 0; record < zone.size(); ++record) {
        const QString &ref = zone[record].ref;
        if (findings.isGarbled(record)
            || (zone.jar()[record].fields().empty() && zone.description(record).isEmpty()))
            continue;
        if (ref.isEmpty()) {
            findings.add({u"no-ref", Severity::Error}, record, u"Ref",
                         Tr::tr("This record has no Ref, so nothing can lead to it, and the game keeps only "
                                "the last such record. Give it one."));
        } else if (ref.contains(u'@')) {
            findings.add({u"bad-ref", Severity::Error}, record, u"Ref",
                         Tr::tr("The game deletes an @ and its word from a Ref. Take the @ out."), ref);
            findings.expect(QString(ref).remove(u'@'));
        } else if (const int last = zone.find(ref); last != record) {
            reportDuplicate(findings, record, last);
            findings.garble(last);
        } else {
            continue;
        }
        findings.garble(record);
        findings.expect(ref);
    }
}

void checkThings(Findings &findings)
{
    const Zone &zone = findings.zone();
    const std::vector<bool> isPlaced = checkContainment(findings);
    QList<int> records = zone.recordsOf(~RecordKinds(RecordKind::Header));
    records.removeIf(
        [&](int record) { return findings.isGarbled(record) || zone.jar()[record].fields().empty(); });
    for (const int record : std::as_const(records)) {
        for (const QStringView field : {QStringView(u"Inventory"), QStringView(u"Location")}) {
            if (zone.has(record, field))
                checkListedRefs(findings, record, field);
        }
        if (zone.has(record, u"Holding") || zone.has(record, u"Wearing") || zone.has(record, u"Wielding"))
            checkEquipment(findings, record, isPlaced[record]);
        if (zone.has(record, u"Door"))
            checkDoor(findings, record, isPlaced[record]);
        if (zone.has(record, u"Barrier"))
            checkBarrier(findings, record);
        if (isPlaced[record])
            checkTimers(findings, record);
        checkUse(findings, record);
    }
    const QSet<QString> maybeUsed = wordsOfGarbledRecords(findings);
    for (const int record : findings.hasAllPlacements() ? records : QList<int>()) {
        if (!maybeUsed.contains(zone[record].ref))
            checkUnused(findings, record);
    }
}

} // namespace wj::check
