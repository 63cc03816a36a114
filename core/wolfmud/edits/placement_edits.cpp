#include "core/wolfmud/edits/placement_edits.h"

#include "core/edits/digging.h"
#include "core/jar/word_edits.h"
#include "core/wolfmud/edits/field_batch.h"
#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/zone/entries.h"

#include <algorithm>

namespace wj::wolfmud {
namespace {

/// Removes the words that `matches` picks from a list. If some are inherited, the list is written out first,
/// so that the prototype and its other heirs stay as they are.
void removeWords(FieldBatch &batch, RecordAddress id, const QString &field, const WordTest &matches)
{
    const Document &document = batch.world()[id.document];
    const QString written = batch.value(id, field);
    QString rest = withoutWords(written, matches);
    if (rest.contains(u'@')) {
        const QString expanded =
            withInherited(zoneOf(document), rest, field, [](QStringView) { return true; });
        if (std::ranges::any_of(values::words(expanded), matches))
            rest = withoutWords(expanded, matches);
    }
    if (rest == written)
        return;
    // An empty Exits or Inventory still makes a room or a container.
    const bool isNeeded =
        field == u"Exits" || (field == u"Inventory" && !isLocation(document.jar()[id.record]));
    batch.set(id, field,
              rest.isEmpty() && !isNeeded && !batch.isInherited(id, field) ? std::nullopt
                                                                           : std::optional(rest));
}

void removeDirection(FieldBatch &batch, RecordAddress room, const QString &field, Direction direction)
{
    removeWords(batch, room, field, [direction](QStringView word) {
        return directionFrom(values::splitPair(word).key) == direction;
    });
}

void removeWay(FieldBatch &batch, RecordAddress room, Direction direction)
{
    if (const int door = zoneOf(batch.world()[room.document]).doorOn(room.record, direction); door >= 0)
        takeOut(batch, {room.document, door}, room.record);
    removeDirection(batch, room, u"Exits"_s, direction);
    removeDirection(batch, room, u"ZoneLinks"_s, direction);
}

} // namespace

void takeOut(FieldBatch &batch, RecordAddress thing, int holder)
{
    const Zone &zone = zoneOf(batch.world()[thing.document]);
    for (const QString &field : {u"Inventory"_s, u"Holding"_s, u"Wearing"_s, u"Wielding"_s})
        removeWords(batch, {thing.document, holder}, field,
                    [&](QStringView word) { return refIn(word) == zone[thing.record].ref; });
    removeWords(batch, thing, u"Location"_s,
                [&](QStringView word) { return refIn(word) == zone[holder].ref; });
}

Result<void> canHold(const Zone &zone, int holder, int thing)
{
    const RecordKinds fixed = RecordKind::Header | RecordKind::Location;
    if (fixed.testFlag(zone[thing].kind) || zone[holder].kind == RecordKind::Header)
        return refuse(Tr::tr("%1 cannot be put inside %2.").arg(zone.title(thing), zone.title(holder)));
    if (zone[thing].ref.isEmpty() || zone[holder].ref.isEmpty())
        return refuse(Tr::tr("Both records need a Ref first."));
    if (zone.isWithin(holder, thing))
        return refuse(
            Tr::tr("%1 would end up inside itself, which crashes the game.").arg(zone.title(thing)));
    if (zone.has(thing, u"Door") && !zone[holder].isLocation())
        return refuse(Tr::tr("A door must stand in a room; anywhere else it crashes the game."));
    return {};
}

void moveThing(FieldBatch &batch, RecordAddress thing, int from, int to)
{
    if (from == to)
        return;
    const Zone &zone = zoneOf(batch.world()[thing.document]);
    const QString &ref = zone[thing.record].ref;
    Placement old{.byInventory = true};
    if (from >= 0) {
        const auto found = std::ranges::find(zone[from].contents, thing.record, &Placement::record);
        old = found == zone[from].contents.end() ? old : *found;
    }
    if (to >= 0 && !zone[thing.record].holders.contains(to)) {
        const QString mark = old.isOutOfPlay ? u"!"_s : QString();
        const auto add = [&](int record, const QString &field, const QString &word) {
            batch.set({thing.document, record}, field,
                      values::withWord(batch.value({thing.document, record}, field), mark + word));
        };
        // Only Inventory makes a container, so an item that holds nothing yet needs that side.
        if (old.byInventory || !(zone[to].isLocation() || zone.has(to, u"Inventory")))
            add(to, u"Inventory"_s, ref);
        else
            add(thing.record, u"Location"_s, zone[to].ref);
    }
    if (from >= 0)
        takeOut(batch, thing, from);
}

Result<Edit> moveThing(const World &world, RecordAddress thing, int from, int to)
{
    if (const auto fits = to >= 0 ? canHold(zoneOf(world[thing.document]), to, thing.record) : Result<void>();
        !fits)
        return refuse(fits.error());
    FieldBatch batch(world);
    moveThing(batch, thing, from, to);
    return batch.edit();
}

Result<Edit> setExit(const World &world, RecordAddress room, Direction direction, RecordAddress target)
{
    const Zone &there = zoneOf(world[target.document]);
    const bool isLink = room.document != target.document;
    if (!there[target.record].isLocation() || there[target.record].ref.isEmpty())
        return refuse(Tr::tr("An exit must lead to a location that has a Ref."));
    if (isLink && (there.id().isEmpty() || there.id() != values::keyword(there.id())))
        return refuse(Tr::tr("No link can lead into %1 until its header has an upper-case Ref.")
                          .arg(world[target.document].fileName()));
    const Jar &jar = world[room.document].jar();
    const QString field = isLink ? u"ZoneLinks"_s : u"Exits"_s;
    const QString name = (isLink ? there.id() + u':' : QString()) + there[target.record].ref;
    FieldBatch batch(world);
    batch.set(room, field,
              withExit(jar[room.record].value(field), direction, name, arrowNear(jar, room.record, field)));
    removeDirection(batch, room, isLink ? u"Exits"_s : u"ZoneLinks"_s, direction);
    return batch.edit();
}

Result<Edit> removeExit(const World &world, RecordAddress room, Direction direction)
{
    FieldBatch batch(world);
    removeWay(batch, room, direction);
    return batch.edit();
}

Result<Created> digRoom(const World &world, RecordAddress room, Direction direction)
{
    const Zone &zone = zoneOf(world[room.document]);
    if (const auto isFree = checkWayIsFree(world, room, direction); !isFree)
        return refuse(isFree.error());
    if (!zone[room.record].isLocation() || zone[room.record].ref.isEmpty())
        return refuse(Tr::tr("An exit must lead to a location that has a Ref."));
    const Result<Created> made = createRecord(world, room.document, RecordKind::Location);
    if (!made)
        return made;
    // Both exits are written as text, which spares a large zone being read again in between.
    Draft draft(world);
    draft.apply(made->edit);
    const auto addExit = [&](int from, Direction way, int to) {
        const Jar &jar = draft.jar(room.document);
        const QString exits = withExit(jar[from].value(u"Exits"), way, values::keyword(jar[to].value(u"Ref")),
                                       arrowNear(jar, from, u"Exits"));
        draft.apply(setValue(draft.world(), {room.document, from}, u"Exits"_s, exits));
    };
    addExit(room.record, direction, made->record);
    addExit(made->record, opposite(direction), room.record);
    if (const auto old = zoneOf(world[room.document]).exitTowards(room.record, direction);
        old && old->isZoneLink) {
        const World linked = draft.world();
        FieldBatch batch(linked);
        removeDirection(batch, room, u"ZoneLinks"_s, direction);
        draft.apply(batch.edit());
    }
    return draft.result().transform([&](const Edit &edit) { return Created{edit, made->record}; });
}

Result<Created> createDoor(const World &world, RecordAddress room, Direction direction)
{
    const auto exit = zoneOf(world[room.document]).exitTowards(room.record, direction);
    const RecordAddress beyond = exit ? follow(world, room.document, *exit) : RecordAddress();
    if (!beyond.isValid())
        return refuse(Tr::tr("A door needs an exit that leads somewhere."));
    if (zoneOf(world[room.document]).doorOn(room.record, direction) >= 0
        || zoneOf(world[beyond.document]).doorOn(beyond.record, opposite(direction)) >= 0)
        return refuse(Tr::tr("That exit has a door already."));
    return createRecord(world, room.document, RecordKind::Narrative, room.record)
        .and_then([&](const Created &made) {
            const RecordAddress door{room.document, made.record};
            Draft draft(world);
            draft.apply(made.edit);
            draft.apply(setValue(draft.world(), door, u"Name"_s, u"a door"_s));
            draft.apply(setValue(draft.world(), door, u"Aliases"_s, u"DOOR"_s));
            draft.apply(setSetting(draft.world(), door, u"Door"_s, u"EXIT"_s, shortName(direction)));
            draft.apply(setSetting(draft.world(), door, u"Door"_s, u"RESET"_s, u"1m"_s));
            return draft.result().transform([&](const Edit &edit) { return Created{edit, made.record}; });
        });
}

Result<Edit> deleteRecords(const World &world, DocumentId id, const QList<int> &records)
{
    const Zone &zone = zoneOf(world[id]);
    const QSet<int> doomed(records.begin(), records.end());
    if (world[id].isZone() && doomed.contains(0) && zone[0].kind == RecordKind::Header && zone.has(0, u"Ref"))
        return refuse(Tr::tr("A zone needs its header: without it, the game skips the whole file."));
    const auto isDoomed = [&](QStringView word) { return doomed.contains(zone.find(refIn(word))); };
    QList<Usage> usages = usagesOf(world, id, records);
    usages.removeIf(
        [&](const Usage &usage) { return usage.from.document == id && doomed.contains(usage.from.record); });

    FieldBatch batch(world);
    for (const Usage &usage : std::as_const(usages)) {
        if (usage.kind == Usage::Prototype)
            batch.set(usage.from, usage.field,
                      ownCopyOf(usage.field, withInherited(zone, batch.value(usage.from, usage.field),
                                                           usage.field, isDoomed)));
    }
    for (const Usage &usage : std::as_const(usages)) {
        const FieldInfo *info = fieldInfo(usage.field);
        const bool inheritsList =
            usage.kind == Usage::Prototype && info
            && (info->type == FieldInfo::Contents || info->type == FieldInfo::Equipment);
        if (usage.kind == Usage::Listed || inheritsList)
            removeWords(batch, usage.from, info->name.toString(), isDoomed);
        else if (usage.kind == Usage::Way && usage.direction)
            removeWay(batch, usage.from, *usage.direction);
    }
    Draft draft(world);
    draft.apply(batch.edit());
    draft.apply(id, removeRecords(draft.jar(id), records));
    return draft.result();
}

} // namespace wj::wolfmud
