#include "core/circle/transfer/zones.h"

#include "core/circle/edits/indexes.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/edits/templates.h"
#include "core/circle/files/flags.h"
#include "core/circle/transfer/legend.h"
#include "core/circle/transfer/pasting.h"
#include "core/circle/transfer/relocation.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"

namespace wj::circle {

namespace {

/// The first file that has the number, or any of the vnums. -1 if they are free.
DocumentId fileInTheWay(const World &world, const ZoneShift &shift, bool leaves)
{
    const ZoneRange &range = shift.to;
    for (const DocumentId id : catalogOf(world).allFiles()) {
        const WorldFile &file = fileOf(world, id);
        if (stemOf(world[id].path()) == QString::number(range.number))
            return id;
        if (file.kind() == Kind::Zone && file.size() > 0 && (!leaves || id != shift.from.file)) {
            const ZoneRange zone = rangeOfZone(world, id);
            if (zone.number == range.number || (zone.bottom <= range.top && range.bottom <= zone.top))
                return id;
        }
        for (int index = 0; file.kind() != Kind::Zone && index < file.size(); ++index) {
            if (range.contains(file[index].vnum()) && !(leaves && shift.from.contains(file[index].vnum())))
                return id;
        }
    }
    return -1;
}

/// What is to stand for a cell. `isWide` asks for tbaMUD's lines, with their four words of flags.
QByteArray convertedCell(const Habits &habits, const Record &record, const Cell &cell, bool isWide)
{
    const Column *of = cell.column;
    QByteArray written = cell.range().in(record.bytes()).toByteArray();
    const bool hasTwoForms = std::ranges::contains(
        std::array{&room::bits, &mob::bits, &column::affects, &object::bits, &object::wear}, of);
    if (hasTwoForms && written.contains(' ') != isWide) {
        const int offset = habits.vocabulary().offsetOf(*of, written);
        const QList<int> bits = mapped(record.flags(*of), [offset](int bit) { return bit - offset; });
        const QByteArray none = isWide ? "0 0 0 0" : "0";
        const bool lacksAffects = of == &object::wear && !record.find(column::affects);
        return writeFlags(none, bits, true, flagShift(*of, none)).value_or(written)
               + (lacksAffects ? " 0 0 0 0" : "");
    }
    if (!isWide || record.kind() == Kind::Shop)
        return written;
    if (record.kind() == Kind::Zone && of == &column::name && !record.find(zone::builders))
        return "None.~\n" + written;
    if (record.letter() == 'G' && of == &reset::limit && !record.find(reset::unused))
        return written + " -1";
    if (of == &object::longName && written.isEmpty() && !habits.isTba())
        return "."; // as unseen, where none would crash the game
    // It would start a colour.
    return of->isString() && !habits.isTba() ? written.replace('@', "@*") : written;
}

/// With its lines as `model` writes them, if both are of tbaMUD or CircleMUD 3.1.
World inDialectOf(const World &model, World world)
{
    const Habits &habits = catalogOf(world).habits();
    const Dialect wanted = catalogOf(model).habits().dialect();
    if (habits.dialect() == Dialect::Derived || wanted == Dialect::Derived)
        return world;
    Patches patches(world);
    for (const DocumentId id : catalogOf(world).allFiles()) {
        for (int index = 0; index < fileOf(world, id).size(); ++index) {
            const Record record = fileOf(world, id)[index];
            for (const Cell &cell : record.cells()) {
                if (cell.column == &zone::builders && wanted == Dialect::Circle)
                    patches.remove(id, {cell.begin, lineFrom(record.bytes(), cell.begin).next});
                else
                    patches.replace(id, cell.range(),
                                    convertedCell(habits, record, cell, wanted == Dialect::Tba));
            }
        }
    }
    world.apply(patches.edit());
    return world;
}

} // namespace

std::optional<int> ZoneShift::inHeader(const Cell &cell) const
{
    if (cell.column == &zone::bottom || cell.column == &zone::top)
        return (*this)(cell.value);
    return cell.column == &column::own ? std::optional(to.number) : std::nullopt;
}

Result<ZoneShift> shiftOf(const World &from, DocumentId zone, const World &to, int number, bool leaves)
{
    constexpr int usualSize = 100;
    ZoneShift shift{rangeOfZone(from, zone)};
    const int offset = shift.from.bottom % usualSize;
    const int span = offset + shift.from.top - shift.from.bottom;
    // Vnum 0 stands for none in an exit or a key.
    const int lowest = shift.from.bottom == 0 || leaves ? 0 : 1;
    if (const int highest = (grammarOf(to)->highestVnum() - span) / usualSize;
        number < lowest || number > highest)
        return refuse(Tr::tr("This zone’s number can be from %1 to %2.").arg(lowest).arg(highest));
    shift.to = {number, number * usualSize + offset, number * usualSize + span};
    const QString vnums = Tr::tr("the vnums %1 to %2").arg(shift.to.bottom).arg(shift.to.top);
    if (const DocumentId file = fileInTheWay(to, shift, leaves); file >= 0)
        return refuse(Tr::tr("The zone would take %1, but %2 is in the way. Choose another number.")
                          .arg(vnums, to[file].fileName()));
    QStringList waiting;
    for (const Kind kind : fileKinds | std::views::drop(1)) {
        const DocumentId shelf = siblingOf(from, zone, kind);
        if (unreadFrom(fileOf(from, shelf)))
            return refuse(Tr::tr("Mend the errors in %1 first.").arg(from[shelf].fileName()));
        for (int index = 0; index < fileOf(from, shelf).size(); ++index)
            shift.records.append({shelf, index});
        // Older games number their shops from 1, whatever the zone.
        for (const auto &[vnum, address] : catalogOf(from).loaded(kind)) {
            if (address.document != shelf && kind != Kind::Shop && shift.from.contains(vnum)
                && catalogOf(from).zoneOf(vnum) && catalogOf(from).zoneOf(vnum)->file == zone)
                shift.records.append(address);
        }
        for (const Use &use : usesOf(to, kind, [&](int vnum) { return shift.to.contains(vnum); })) {
            if (!catalogOf(to).find(kind, vnumIn(*use.cell)).isValid())
                waiting.append(titleOf(to, use.from));
        }
    }
    if (!waiting.isEmpty())
        shift.notes.append(Tr::tr("These name some of %1 already, and will mean what arrives: %2.")
                               .arg(vnums, someOf(waiting)));
    return shift;
}

Result<transfer::Plan> copyWholeZone(const World &from, const World &to, ZoneShift shift)
{
    if (grammarOf(from)->shape(Kind::Zone).texts != grammarOf(to)->shape(Kind::Zone).texts
        || grammarOf(from)->hasOwnLines(Kind::Zone) != grammarOf(to)->hasOwnLines(Kind::Zone))
        return refuse(Tr::tr("That world writes its zones another way. Choose a world of the same game."));
    shift.records.removeIf([&](RecordAddress address) {
        const Record record = recordAt(from, address);
        return !shift.from.contains(record.vnum()) && record.kind() != Kind::Shop
               && catalogOf(from).zoneOf(record.vnum());
    });
    for (const RecordAddress record : shift.records + QList{RecordAddress{shift.from.file, 0}}) {
        if (const QString reason = whyReadOnly(from, record); !reason.isEmpty())
            return refuse(reason);
    }
    const World source = inDialectOf(to, from);
    if (!std::ranges::all_of(zoneAround(from, shift.from.file).files,
                             [&](DocumentId id) { return source[id].bytes() == from[id].bytes(); }))
        shift.notes.append(Tr::tr("Its lines are rewritten as the game there reads them."));
    const Record header = fileOf(source, shift.from.file)[0];
    const DocumentId lead = to.find(pathIn(to, Kind::Zone, QString::number(shift.to.number) + u".zon"_s));
    QByteArray lines = withNumbers(header, [&](const Cell &cell) { return shift.inHeader(cell); });
    // The comments below it come with the first reset.
    lines.chop(header.range().end - lineFrom(header.bytes(), header.cells().back().end).next);
    const QByteArray end = emptyFileBytes(to, lead);
    Draft draft(to);
    draft.apply(lead, Splices{{{}, lines.replace("\r\n", "\n").replace('\n', lineEndingNear(end, 0)) + end}});
    draft.apply(listFile(draft.world(), lead));
    const QByteArray text = clipTextOf(source, shift.records, shift.from.file).replace("\r\n", "\n");
    const Result<transfer::Plan> plan =
        text.isEmpty()
            ? transfer::Plan()
            : pasteRecords(draft.world(), {text, from[shift.from.file].path(), legendOf(source, text)},
                           {lead}, &shift);
    draft.apply(plan.transform(transfer::editIn));
    return draft.result().transform([&](const Edit &edit) {
        const World &after = draft.world();
        const transfer::Arrival first{after.idOf({lead, 0}), QString::number(header.vnum()),
                                      outlineOf(after, {lead, 0})};
        shift.notes.prepend(Tr::tr("%n reset(s) come with it.", "", fileOf(after, lead).size() - 1));
        return transfer::Plan{edit, QList{first} + plan->arrivals,
                              shift.notes + plan->notes + notesOnDisorder(to, after)};
    });
}

} // namespace wj::circle
