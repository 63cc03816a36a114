#include "core/circle/transfer/relocation.h"

#include "core/circle/edits/indexes.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/records.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/transfer/reset_moves.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"

#include <QMap>

namespace wj::circle {

namespace {

struct Relocation
{
    RecordAddress from;
    int vnum = -1;
    DocumentId file = -1;
    bool takesUses = true;
};

/// Of two records with one vnum, the uses mean the one that the server finds.
Relocation relocationOf(const World &world, RecordAddress from, int vnum, DocumentId file)
{
    const Record record = recordAt(world, from);
    return {from, vnum, file, catalogOf(world).find(record.kind(), record.vnum()) == from};
}

Edit redirectUses(const World &world, const QList<Relocation> &moves)
{
    QMap<Kind, QHash<int, int>> vnums;
    for (const Relocation &move : moves) {
        if (const Record record = recordAt(world, move.from); move.takesUses && record.vnum() >= 0)
            vnums[record.kind()].insert(record.vnum(), move.vnum);
    }
    Patches patches(world);
    for (const auto &[kind, wanted] : vnums.asKeyValueRange()) {
        for (const Use &use : usesOf(world, kind, [&](int vnum) { return wanted.contains(vnum); }))
            patches.replace(use.from.document, use.cell->range(),
                            QByteArray::number(wanted[vnumIn(*use.cell)]));
    }
    return patches.edit();
}

void reshelve(Draft &draft, const QList<Relocation> &moves, const ZoneRange &range)
{
    const World world = draft.world();
    Patches patches(world);
    QMap<DocumentId, QList<Newcomer>> files;
    for (const Relocation &move : moves) {
        const Record record = recordAt(world, move.from);
        const QByteArray bytes = withNumbers(record, [&](const Cell &cell) -> std::optional<int> {
            if (cell.column == &room::zoneNumber && move.file != move.from.document
                && move.vnum != record.vnum())
                return range.number;
            return cell.column == &column::own ? std::optional(move.vnum) : std::nullopt;
        });
        // Shops need no order, so one keeps its place in a file that has none.
        if (moves.size() == 1 && record.kind() == Kind::Shop && move.file == move.from.document
            && !sortRecords(world, move.file).isEmpty())
            return draft.apply(move.file,
                               Splices{{record.find(column::own)->range(), QByteArray::number(move.vnum)}});
        files[move.file].append({move.vnum, bytes, world.idOf(move.from), move.file == move.from.document});
        patches.remove(move.from.document, record.range());
    }
    draft.apply(patches.edit());
    for (const auto &[file, newcomers] : files.asKeyValueRange())
        shelve(draft, file, newcomers);
}

QStringList notesOnScripts(const World &world, const QList<Relocation> &moves)
{
    QMap<DocumentId, QList<int>> files;
    for (const Relocation &move : moves)
        files[move.from.document].append(move.from.record);
    QStringList notes;
    for (const auto &[file, records] : files.asKeyValueRange()) {
        for (const Reference &use : referencesTo(world, file, records)) {
            if (use.isGuess)
                notes.append(Tr::tr("The script %1 is left as it is, and may mean an old vnum by %2.")
                                 .arg(titleOf(world, use.from),
                                      toText(use.range.in(world[use.from.document].bytes()))));
        }
    }
    notes.removeDuplicates();
    return notes;
}

/// On what the server knows of a vnum from elsewhere than the world's files.
Result<QStringList> notesOnServer(const World &world, const QList<Relocation> &moves)
{
    const ServerConfig &config = catalogOf(world).config();
    QStringList notes;
    for (const Relocation &move : moves) {
        if (!move.takesUses)
            continue;
        const Record record = recordAt(world, move.from);
        if (record.kind() == Kind::Room && record.vnum() == config.start && catalogOf(world).isWhole())
            return refuse(
                Tr::tr(
                    "Players start in room %1, so the server needs that vnum. To have them start at its new "
                    "one, first write “mortal_start_room = %2” in the game’s etc/config.")
                    .arg(config.start)
                    .arg(move.vnum));
        if (record.kind() == Kind::Room
            && (record.vnum() == config.immortalStart || record.vnum() == config.frozenStart))
            notes.append(
                Tr::tr("Immortal or frozen players start in room %1. Change that to %2 in etc/config.")
                    .arg(record.vnum())
                    .arg(move.vnum));
        if (record.kind() == Kind::Object || record.kind() == Kind::Mob)
            notes.append(
                Tr::tr("Players’ saved belongings and the server’s special procedures keep the old vnums."));
    }
    if (!moves.isEmpty() && catalogOf(world).habits().dialect() == Dialect::Derived)
        notes.append(Tr::tr("Vnums in this game’s own additions to the format are left as they are."));
    notes.removeDuplicates();
    return notes;
}

QStringList notesOnZones(const World &world, const QList<DocumentId> &former, DocumentId zone)
{
    const auto settingsOf = [&](DocumentId file) {
        const Record header = fileOf(world, file)[0];
        return std::tuple(header.number(zone::lifespan), header.number(zone::mode), header.flags(zone::bits));
    };
    if (std::ranges::all_of(former, [&](DocumentId file) { return settingsOf(file) == settingsOf(zone); }))
        return {};
    return {Tr::tr("%1 resets at other times or has other flags, and these rooms will follow it.")
                .arg(zoneTitle(world, zone))};
}

/// `range` is the zone that they all go to. Without a file, they stay in their own zones.
Result<transfer::Plan> relocate(const World &world, const QList<Relocation> &all, const ZoneRange &range,
                                const std::function<void(Draft &)> &onceShelved = {})
{
    QList<Relocation> moves = all;
    moves.removeIf([&](const Relocation &move) {
        return move.file == move.from.document && move.vnum == recordAt(world, move.from).writtenVnum();
    });
    Result<QStringList> notes = notesOnServer(world, moves);
    if (!notes)
        return refuse(notes.error());
    Draft draft(world);
    draft.apply(redirectUses(world, moves));
    reshelve(draft, moves, range);
    if (onceShelved)
        onceShelved(draft);
    if (draft.isRefused())
        return refuse(draft.result().error());
    QHash<RecordAddress, DocumentId> rooms;
    for (const Relocation &move : std::as_const(moves)) {
        const Record record = recordAt(world, move.from);
        const ZoneRange *former =
            record.kind() == Kind::Room ? catalogOf(world).zoneOf(record.vnum()) : nullptr;
        if (former && range.file >= 0 && former->file != range.file)
            rooms.insert(draft.world().locate(world.idOf(move.from)), former->file);
    }
    *notes += notesOnScripts(world, moves);
    *notes += moveResets(draft, rooms, range.file);
    *notes += notesOnDisorder(world, draft.world());
    *notes += notesOnZones(world, rooms.values(), range.file);
    if (range.file >= 0 && !world.game().isEnabled(world, range.file))
        notes->append(Tr::tr("%1 is not in its index, so the server never loads it.")
                          .arg(world[range.file].fileName()));
    return draft.result().transform([&](const Edit &edit) {
        transfer::Plan plan{edit, {}, *notes};
        for (const Relocation &move : all) {
            const RecordId id = world.idOf(move.from);
            plan.arrivals.append(
                {id, outlineOf(world, move.from).key, outlineOf(draft.world(), draft.world().locate(id))});
        }
        return plan;
    });
}

Result<void> checkNumbered(const World &world, const QList<RecordAddress> &records)
{
    if (std::ranges::all_of(
            records, [&](RecordAddress one) { return recordAt(world, one).find(column::own) != nullptr; }))
        return {};
    return refuse(
        Tr::tr("Only a room, a mobile, an object, a shop, a trigger or a quest can be renumbered."));
}

Result<int> vnumTyped(const World &world, const QString &text)
{
    const int highest = grammarOf(world)->highestVnum();
    bool isNumber = false;
    const int vnum = text.toInt(&isNumber);
    if (!isNumber || vnum < 0 || vnum > highest)
        return refuse(Tr::tr("“%1” is not a vnum. Give numbers from 0 to %2.").arg(text).arg(highest));
    return vnum;
}

std::unexpected<QString> refuseAsZoneless(int vnum)
{
    return refuse(
        Tr::tr("No zone’s range has the vnum %1. Choose another, or make a zone for it.").arg(vnum));
}

bool zeroWouldMeanNone(const World &world, const Record &record)
{
    return std::ranges::any_of(
        usesOf(world, record.kind(), [&](int vnum) { return vnum >= 0 && vnum == record.vnum(); }),
        [](const Use &use) { return vnumIn({.column = use.cell->column, .value = 0}) != 0; });
}

void restateZone(Draft &draft, const ZoneShift &shift)
{
    const World world = draft.world();
    for (const DocumentId file : zoneAround(world, shift.from.file).files) {
        Patches patches(world);
        for (const Cell &cell : fileOf(world, file).reading().cells) {
            if (file == shift.from.file ? shift.inHeader(cell).has_value() : cell.column == &room::zoneNumber)
                patches.replace(file, cell.range(),
                                QByteArray::number(shift.inHeader(cell).value_or(shift.to.number)));
        }
        draft.apply(patches.edit() + listAsNumber(world, file, shift.to.number));
    }
}

} // namespace

QStringList notesOnDisorder(const World &before, const World &after)
{
    QStringList notes;
    for (const Kind kind : {Kind::Trigger, Kind::Room, Kind::Mob, Kind::Object}) {
        if (catalogOf(after).disorder(kind) == 0)
            continue;
        QStringList lost;
        for (const auto &[vnum, address] : catalogOf(after).loaded(kind)) {
            if (!catalogOf(after).resolve(kind, vnum).isValid()
                && catalogOf(before).resolve(kind, vnum).isValid())
                lost.append(mention(kind, vnum));
        }
        if (!lost.isEmpty())
            notes.append(
                Tr::tr("Some vnums are out of order already, and after this the server could not find %1. "
                       "Sort that file, from Problems.")
                    .arg(someOf(lost)));
    }
    return notes;
}

Result<transfer::Plan> shiftZone(const World &world, const ZoneShift &shift)
{
    QList<Relocation> moves;
    for (const RecordAddress address : shift.records) {
        const Record record = recordAt(world, address);
        const Kind kind = record.kind();
        const int vnum = record.vnum();
        const ZoneRange *home = catalogOf(world).zoneOf(vnum);
        if (const DocumentId found = catalogOf(world).find(kind, vnum).document;
            found >= 0 && found != address.document)
            return refuse(
                Tr::tr("%1 also has %2, so its uses could mean either. Renumber one of the two first.")
                    .arg(world[found].fileName(), mention(kind, vnum)));
        if (shift(vnum) == 0 && zeroWouldMeanNone(world, record))
            return refuse(Tr::tr("The server takes vnum 0 for none in an exit or a key. Choose another."));
        if (shift.from.contains(vnum))
            moves.append(relocationOf(world, address, shift(vnum), siblingOf(world, shift.from.file, kind)));
        else if (home && kind != Kind::Shop) // it would be out of order if it went along with its file
            moves.append({address, vnum, siblingOf(world, home->file, kind), false});
    }
    return relocate(world, moves, {shift.to.number}, [&](Draft &draft) { restateZone(draft, shift); })
        .transform([&](transfer::Plan plan) {
            const RecordAddress header{shift.from.file, 0};
            plan.arrivals.prepend(
                {world.idOf(header), QString::number(shift.from.number), outlineOf(world, header)});
            plan.arrivals.first().outline.key = QString::number(shift.to.number);
            plan.notes += shift.notes;
            return plan;
        });
}

Result<transfer::Plan> moveToZone(const World &world, const QList<RecordAddress> &records, DocumentId zone)
{
    if (const Result<void> checked = checkNumbered(world, records); !checked)
        return refuse(checked.error());
    QMap<Kind, QList<RecordAddress>> kinds;
    for (const RecordAddress record : records)
        kinds[recordAt(world, record).kind()].append(record);
    const ZoneRange range = rangeAround(world, zone);
    QList<Relocation> moves;
    for (const auto &[kind, alike] : kinds.asKeyValueRange()) {
        const Result<DocumentId> file = shelfFor(world, zone, kind);
        const Result<QList<int>> vnums =
            chooseVnums(vacantVnums(world, range, kind), alike.size(), range, kind);
        if (!file || !vnums)
            return refuse(file ? vnums.error() : file.error());
        for (qsizetype count = 0; count < alike.size(); ++count)
            moves.append(relocationOf(world, alike[count], (*vnums)[count], *file));
    }
    return relocate(world, moves, range);
}

Result<transfer::Plan> renumberTo(const World &world, RecordAddress address, const QString &text, Uses uses)
{
    const Record record = recordAt(world, address);
    if (text == QString::number(record.writtenVnum()))
        return transfer::Plan();
    const Result<int> vnum = checkNumbered(world, {address}).and_then([&] { return vnumTyped(world, text); });
    if (!vnum)
        return refuse(vnum.error());
    if (*vnum == record.writtenVnum())
        return transfer::Plan();
    const Catalog &catalog = catalogOf(world);
    const Kind kind = record.kind();
    if (catalog.find(kind, *vnum).isValid())
        return refuse(Tr::tr("That vnum belongs to %1 already.").arg(nameAndVnum(world, kind, *vnum)));
    const ZoneRange *zone = catalog.zoneOf(*vnum);
    if (!zone && kind == Kind::Room && !catalog.zones().isEmpty())
        return refuseAsZoneless(*vnum);
    if (*vnum == 0 && uses == Uses::Follow && zeroWouldMeanNone(world, record))
        return refuse(Tr::tr("The server takes vnum 0 for none in an exit or a key. Choose another."));
    const bool changesZone = zone && zone != catalog.zoneOf(record.vnum());
    const DocumentId file =
        changesZone ? shelfFor(world, zone->file, kind).value_or(address.document) : address.document;
    Result<transfer::Plan> plan =
        relocate(world, {{address, *vnum, file, uses == Uses::Follow}}, changesZone ? *zone : ZoneRange());
    if (plan && !zone && catalog.zoneOf(record.vnum()))
        plan->notes.prepend(
            Tr::tr("No zone’s range has the vnum %1, so the game’s own editors will not open it.")
                .arg(*vnum));
    return plan;
}

Result<transfer::Plan> renumberFrom(const World &world, const QList<RecordAddress> &records,
                                    const QString &first)
{
    const Result<int> typed = checkNumbered(world, records).and_then([&] { return vnumTyped(world, first); });
    if (!typed)
        return refuse(typed.error());
    const int start = *typed;
    const DocumentId home = records.first().document;
    const ZoneRange own = rangeAround(world, home);
    const ZoneRange *range = own.contains(start) ? &own : catalogOf(world).zoneOf(start);
    if (!range)
        return refuseAsZoneless(start);
    const Kind kind = fileOf(world, home).kind();
    const Result<DocumentId> file = shelfFor(world, range == &own ? home : range->file, kind);
    if (!file)
        return refuse(file.error());

    QList<int> vnums = vacantVnums(world, *range, kind);
    for (const RecordAddress record : records) {
        // Only the record that has vnum 0 can keep it.
        const int vnum = recordAt(world, record).vnum();
        if (range->contains(vnum) && catalogOf(world).find(kind, vnum) == record
            && (vnum > 0 || record == records.first()))
            vnums.append(vnum);
    }
    vnums.removeIf([start](int vnum) { return vnum < start; });
    std::ranges::sort(vnums);
    if (vnums.size() < records.size())
        return refuse(
            Tr::tr(
                "Only %1 vnums are free from %2 to the end of the zone, and this takes %3. Start lower, or "
                "widen the zone’s range.")
                .arg(vnums.size())
                .arg(start)
                .arg(records.size()));
    QList<Relocation> moves;
    QStringList skipped;
    for (int next = start; const RecordAddress record : records) {
        moves.append(relocationOf(world, record, vnums[moves.size()], *file));
        for (; next < moves.last().vnum; ++next)
            skipped.append(QString::number(next));
        ++next;
    }
    Result<transfer::Plan> plan = relocate(world, moves, *range);
    if (plan && !skipped.isEmpty())
        plan->notes.prepend(Tr::tr("These are in use, and are stepped over: %1.").arg(someOf(skipped)));
    return plan;
}

Result<Edit> giveVnums(const World &world, const QList<transfer::NewKey> &keys)
{
    QList<Relocation> moves;
    for (const auto &[record, key] : keys) {
        if (recordAt(world, record).kind() != Kind::Zone)
            moves.append(relocationOf(world, record, key.toInt(), record.document));
    }
    Draft draft(world);
    draft.apply(redirectUses(world, moves));
    reshelve(draft, moves, {});
    return draft.result();
}

} // namespace wj::circle
