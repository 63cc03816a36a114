#include "core/circle/edits/records.h"

#include "core/circle/edits/exits.h"
#include "core/circle/edits/fields.h"
#include "core/circle/edits/indexes.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/edits/templates.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/mentions.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"

#include <numeric>

namespace wj::circle {

namespace {

constexpr int zoneSize = 100;

/// The first vacant vnum from `from` on, going round.
Result<int> nextVnum(const World &world, const ZoneRange &range, Kind kind, int from)
{
    const QList<int> vacant = vacantVnums(world, range, kind);
    if (vacant.isEmpty())
        return refuse(
            Tr::tr("Every vnum from %1 to %2 is in use. Widen the zone’s range, or go on in a new zone.")
                .arg(range.bottom)
                .arg(range.top));
    return vacant.value(std::ranges::lower_bound(vacant, from) - vacant.begin(), vacant.first());
}

/// Not valid if the draft is refused.
RecordAddress shelveOne(Draft &draft, DocumentId file, int vnum, const QByteArray &bytes)
{
    const QList<RecordId> ids =
        shelve(draft, file, {{.vnum = vnum, .bytes = bytes, .keepsLineEndings = true}});
    return draft.world().locate(ids.value(0, RecordId::None));
}

/// The mobile or object that a record is or loads, and where it first loads.
struct Neighbourhood
{
    RecordAddress thing;
    RecordAddress load;
    RecordAddress room;
};

Neighbourhood neighbourhoodOf(const World &world, RecordAddress near)
{
    if (!near.isValid())
        return {};
    const Boot &boot = bootOf(world);
    const Kind kind = recordAt(world, near).kind();
    Neighbourhood found;
    if (kind == Kind::Reset)
        found = {boot[near].thing, near, near};
    else if (kind == Kind::Mob || kind == Kind::Object)
        found = {near, boot.loadsOf(near).value(0), boot.loadsOf(near).value(0)};
    else if (kind == Kind::Room)
        found.room = near;
    while (found.room.isValid() && recordAt(world, found.room).kind() == Kind::Reset)
        found.room = boot[found.room].holder;
    return found;
}

QHash<QByteArray, QByteArray> valuesNear(const World &world, Kind kind, const Neighbourhood &near, int zone)
{
    const bool isByMob = near.thing.isValid() && recordAt(world, near.thing).kind() == Kind::Mob;
    const QByteArray mob = QByteArray::number(isByMob ? recordAt(world, near.thing).vnum() : -1);
    if (kind == Kind::Room)
        return {{"zone", QByteArray::number(zone)},
                {"sector", QByteArray::number(
                               near.room.isValid() ? recordAt(world, near.room).number(room::sector) : 0)}};
    if (kind == Kind::Trigger)
        return {{"attach", QByteArray::number(near.thing.isValid() ? (isByMob ? ToMob : ToObject) : ToRoom)}};
    return {{"keeper", mob}, {"master", mob}};
}

/// Ties a new record to what was selected.
void settle(Draft &draft, RecordAddress made, RecordId thing, RecordId load, RecordId room)
{
    const World &world = draft.world();
    const Record record = recordAt(world, made);
    const QString vnum = QString::number(record.vnum());
    if (record.kind() == Kind::Mob || record.kind() == Kind::Object) {
        for (const RecordAddress holder : {world.locate(load), world.locate(room)}) {
            if (holder.isValid() && canHold(world, holder, made)) {
                draft.apply(placeThings(world, {made}, holder));
                return;
            }
        }
    } else if (record.kind() == Kind::Shop && room != RecordId::None) {
        draft.apply(setFields(
            world, {{made, u"rooms"_s, QString::number(recordAt(world, world.locate(room)).vnum())}}));
    } else if (const RecordAddress owner = world.locate(thing == RecordId::None ? room : thing);
               record.kind() == Kind::Trigger && owner.isValid()) {
        draft.apply(
            setFields(world, {{owner, u"triggers"_s, fieldText(world, owner, u"triggers"_s) + u' ' + vnum}}));
    }
}

void dropUse(const World &world, const Use &use, Patches &patches, QList<RecordAddress> &resets)
{
    const Record from = recordAt(world, use.from);
    const Part part = use.block->part;
    // A script would mean something else without the line, or with -1, which is any player.
    if (isMention(*use.cell))
        return;
    if (from.kind() == Kind::Reset) {
        resets.append(use.from);
    } else if (use.cell->column == &way::to) {
        patches.remove(use.from.document, use.block->range());
        if (const RecordAddress door = doorReset(world, use.from, use.block->number); door.isValid())
            resets.append(door);
    } else if (part == Part::Trigger
               || ((part == Part::Product || part == Part::Place) && from.block(Part::End, int(part)))) {
        patches.remove(use.from.document, use.block->range());
    } else {
        patches.replace(use.from.document, use.cell->range(), "-1");
    }
}

/// A computed vnum is taken to be one of the script's own zone.
void appendGuesses(QList<Reference> &references, const World &world, Kind kind, const QSet<int> &vnums)
{
    const Catalog &catalog = catalogOf(world);
    const auto zones = mapped<QSet>(vnums, [&](int vnum) { return catalog.zoneOf(vnum); });
    for (const auto &[vnum, address] : catalog.loaded(Kind::Trigger)) {
        for (const auto &[text, slot, sort] : fileOf(world, address.document).script(address.record).doubts) {
            if (slot.isEmpty() ? vnums.contains(text.toInt())
                               : kindOf(sort) == kind && zones.contains(catalog.zoneOf(vnum)))
                references.append(
                    {address, u"commands"_s, rangeIn(recordAt(world, address), text), {}, true});
        }
    }
}

bool isFreeZone(const World &world, int number)
{
    const qint64 bottom = qint64(number) * zoneSize;
    const qint64 top = bottom + zoneSize - 1;
    const DocumentId file = world.find(pathIn(world, Kind::Zone, QString::number(number) + u".zon"_s));
    const bool isUnlisted = file >= 0 && world[file].exists();
    return number >= 0 && !isUnlisted && top <= grammarOf(world)->highestVnum()
           && std::ranges::none_of(catalogOf(world).zones(), [&](const ZoneRange &zone) {
                  return zone.number == number || (zone.bottom <= top && bottom <= zone.top);
              });
}

} // namespace

ZoneRange rangeAround(const World &world, DocumentId file)
{
    if (const DocumentId zone = siblingOf(world, file, Kind::Zone);
        zone >= 0 && fileOf(world, zone).size() > 0)
        return rangeOfZone(world, zone);
    const WorldFile &records = fileOf(world, file);
    const int number = records.size() > 0 ? records[0].vnum() / zoneSize : stemOf(world[file].path()).toInt();
    return {number, number * zoneSize,
            std::min(number * zoneSize + zoneSize - 1, grammarOf(world)->highestVnum())};
}

Result<Created> createRecord(const World &world, RecordAddress near, Kind kind)
{
    const Result<DocumentId> shelf = shelfFor(world, near.document, kind);
    if (!shelf)
        return refuse(shelf.error());
    const DocumentId file = *shelf;
    const ZoneRange range = rangeAround(world, file);
    const bool isBeside = near.isValid() && near.document == file;
    const Result<int> vnum =
        nextVnum(world, range, kind, isBeside ? recordAt(world, near).vnum() : range.bottom);
    if (!vnum)
        return refuse(vnum.error());
    const Neighbourhood around = neighbourhoodOf(world, near);
    Draft draft(world);
    const RecordAddress made =
        shelveOne(draft, file, *vnum,
                  newRecordBytes(world, file, kind, *vnum, valuesNear(world, kind, around, range.number)));
    if (made.isValid())
        settle(draft, made, world.idOf(around.thing), world.idOf(around.load), world.idOf(around.room));
    return draft.result().transform([&](const Edit &edit) { return Created{edit, made.record, file}; });
}

Result<Created> duplicateRecord(const World &world, RecordAddress original)
{
    const Record record = recordAt(world, original);
    const DocumentId file = original.document;
    if (record.kind() == Kind::Reset) {
        const QList<RecordAddress> before = bootOf(world).loadsOf(bootOf(world)[original].thing);
        const RecordAddress holder = bootOf(world)[original].holder;
        if (before.isEmpty() || !holder.isValid())
            return refuse(Tr::tr("Only a mobile or an object can be loaded."));
        return placeThings(world, {bootOf(world)[original].thing}, holder).transform([&](const Edit &edit) {
            return Created{edit, original.record, file};
        });
    }
    if (record.kind() == Kind::Zone || !record.find(column::own))
        return refuse(Tr::tr("This cannot be duplicated."));
    return nextVnum(world, rangeAround(world, file), record.kind(), record.vnum()).and_then([&](int vnum) {
        Draft draft(world);
        const RecordAddress copy = shelveOne(
            draft, file, vnum, withNumbers(record, [&](const Cell &cell) {
                const bool namesItself =
                    isMention(cell) && cell.column->target == Kind::Trigger && cell.value == record.vnum();
                return cell.column == &column::own || namesItself ? std::optional(vnum) : std::nullopt;
            }));
        // A copy's exits would lead one way into the original's neighbours.
        for (const Block &exit : record.blocks(Part::Exit)) {
            if (!draft.isRefused())
                draft.apply(removeExit(draft.world(), {copy, exit.number}));
        }
        return draft.result().transform([&](const Edit &edit) { return Created{edit, copy.record, file}; });
    });
}

Result<Edit> removeRecords(const World &world, DocumentId file, const QList<int> &records)
{
    const WorldFile &held = fileOf(world, file);
    QList<RecordAddress> resets;
    if (held.kind() == Kind::Zone) {
        if (records.contains(0))
            return refuse(Tr::tr("A zone needs its header. Delete the whole zone in the World panel."));
        for (const int record : records)
            resets.append({file, record});
        return removeResets(world, resets);
    }
    Patches patches(world);
    QSet<int> vnums;
    for (const int record : records) {
        patches.remove(file, held.range(record));
        vnums.insert(held[record].vnum());
    }
    if (held.kind() == Kind::Listing)
        return patches.edit();
    // Uses of a vnum that another record shares now mean that one.
    const QSet<int> removed(records.begin(), records.end());
    for (const auto &[vnum, address] : catalogOf(world).loaded(held.kind())) {
        if (address.document != file || !removed.contains(address.record))
            vnums.remove(vnum);
    }
    vnums.remove(-1);
    for (const Use &use : usesOf(world, held.kind(), [&](int vnum) { return vnums.contains(vnum); }))
        dropUse(world, use, patches, resets);
    dropResets(world, resets, patches);
    return patches.edit();
}

Edit sortRecords(const World &world, DocumentId file)
{
    const WorldFile &records = fileOf(world, file);
    QList<int> order(records.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return records[index].vnum(); });
    Patch patch{file};
    for (int index = 0; index < records.size(); ++index) {
        if (order[index] == index)
            continue;
        patch.splices.append(
            {records.range(index), records.range(order[index]).in(records.bytes()).toByteArray()});
        patch.ids.append({index, world.idOf({file, order[index]})});
    }
    return patch.splices.isEmpty() ? Edit() : Edit{patch};
}

QList<Reference> referencesTo(const World &world, DocumentId file, const QList<int> &records)
{
    if (!world[file].isZone() || fileOf(world, file).kind() == Kind::Zone)
        return {};
    const WorldFile &held = fileOf(world, file);
    QSet<int> vnums;
    for (const int record : records)
        vnums.insert(held[record].vnum());
    vnums.remove(-1);
    QList<Reference> references;
    for (const Use &use : usesOf(world, held.kind(), [&](int vnum) { return vnums.contains(vnum); })) {
        const bool isExit = use.cell->column == &way::to;
        references.append({use.from, rowAt(recordAt(world, use.from), use.cell->begin), use.cell->range(),
                           isExit ? vocabularyOf(world).directionAt(use.block->number) : std::nullopt});
    }
    if (held.kind() != Kind::Shop)
        appendGuesses(references, world, held.kind(), vnums);
    return references;
}

int freeZoneNumber(const World &world)
{
    const QList<ZoneRange> &zones = catalogOf(world).zones();
    if (const int next = zones.isEmpty() ? 0 : zones.last().top / zoneSize + 1; isFreeZone(world, next))
        return next;
    int number = 1;
    while (number * zoneSize <= grammarOf(world)->highestVnum() && !isFreeZone(world, number))
        ++number;
    return number;
}

Result<Edit> createZone(const World &world, DocumentId file, const QString &number, const QString &title,
                        const QString &builders)
{
    bool isNumber = false;
    const int zone = number.toInt(&isNumber);
    if (!isNumber || !isFreeZone(world, zone))
        return refuse(Tr::tr("Give a number whose hundred vnums no other zone has, such as %1.")
                          .arg(freeZoneNumber(world)));
    const Result<DocumentId> rooms = shelfFor(world, file, Kind::Room);
    if (!rooms)
        return refuse(rooms.error());
    const QByteArray header = newRecordBytes(world, file, Kind::Zone, zone,
                                             {{"name", "A New Zone"},
                                              {"builders", "None."},
                                              {"bottom", QByteArray::number(zone * zoneSize)},
                                              {"top", QByteArray::number(zone * zoneSize + zoneSize - 1)}});
    Draft draft(world);
    draft.apply(file, Splices{{{}, header + emptyFileBytes(world, file)}});
    draft.apply(listFile(draft.world(), file));
    for (const auto &[column, text] :
         {std::pair(&column::name, title.trimmed()), std::pair(&zone::builders, builders.trimmed())}) {
        if (!text.isEmpty() && fileOf(draft.world(), file)[0].find(*column))
            draft.apply(setFields(draft.world(), {{{file, 0}, QString::fromLatin1(column->key), text}}));
    }
    draft.apply(createRecord(draft.world(), {*rooms}, Kind::Room).transform(editIn));
    return draft.result();
}

} // namespace wj::circle
