#include "core/circle/edits/resets.h"

#include "core/circle/edits/stocking.h"
#include "core/circle/edits/templates.h"
#include "core/circle/files/prose.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"
#include "core/circle/world/shops.h"

namespace wj::circle {

namespace {

/// Players carry gear off, and copies that they hold count against its limit.
constexpr int gearLimit = 99;

std::optional<Record> modelReset(const World &world, DocumentId near, char letter)
{
    std::optional<Record> any;
    for (const DocumentId id : QList{near} + catalogOf(world).files(Kind::Zone)) {
        const WorldFile &file = fileOf(world, id);
        for (int index = 1; index < file.size(); ++index) {
            if (file[index].letter() == letter && file[index].find(reset::chained))
                return file[index];
            if (!any && file[index].find(reset::chained))
                any = file[index];
        }
    }
    return any;
}

/// With as many numbers as the world's other commands of its letter.
QByteArray lineOf(const World &world, DocumentId zone, const Command &command)
{
    const auto model = modelReset(world, zone, command.letter);
    const auto columns = argumentColumns(command.letter);
    const bool isOptional = command.letter == 'G' || command.letter == 'R';
    const bool isModelShort = model && model->letter() == command.letter
                                  ? !model->find(*columns[2])
                                  : catalogOf(world).habits().dialect() == Dialect::Circle;
    QByteArray line = command.letter + QByteArray(command.isChained ? " 1" : " 0");
    for (size_t index = 0; index < (isOptional && isModelShort && !catalogOf(world).habits().isTba() ? 2 : 3);
         ++index)
        line += ' ' + QByteArray::number(command.arguments[index]);
    if (command.letter == 'V')
        return line + " name value\n";
    if (model && model->find(column::rest))
        line += usualRest(world, zone, Kind::Zone, Part::Main, model->letter());
    // The comment names what the server's own editor would.
    const size_t subject = command.letter == 'R' || command.letter == 'T' ? 1 : 0;
    const RecordAddress named = catalogOf(world).find(columns[subject]->target, command.arguments[subject]);
    if (named.isValid())
        line += " \t" + commentFor(world, recordAt(world, named).name());
    return line + '\n';
}

Result<DocumentId> zoneFileFor(const World &world, RecordAddress room)
{
    if (const ZoneRange *zone = catalogOf(world).zoneOf(recordAt(world, room).vnum()))
        return zone->file;
    if (const DocumentId sibling = siblingOf(world, room.document, Kind::Zone);
        sibling >= 0 && fileOf(world, sibling).size() > 0)
        return sibling;
    return refuse(Tr::tr("This room belongs to no zone, so nothing can load in it."));
}

/// Limits that allowed exactly the copies of before now allow those of after. Others were chosen on purpose.
Edit followLimits(const World &before, const World &after, const QSet<RecordAddress> &things)
{
    Patches patches(after);
    for (const RecordAddress thing : things) {
        const QList<RecordAddress> loads = bootOf(after).loadsOf(thing);
        const qsizetype old = bootOf(before).loadsOf(thing).size();
        for (const RecordAddress load : loads) {
            const Cell &limit = *recordAt(after, load).find(reset::limit);
            if (old > 0 && limit.value == old)
                patches.replace(load.document, limit.range(), QByteArray::number(loads.size()));
        }
    }
    return patches.edit();
}

/// `taken` are the slots of the gear that is not written yet.
int freeSlot(const World &world, RecordAddress mobLoad, const Record &item, QList<int> taken)
{
    const Boot &boot = bootOf(world);
    if (shopKeptBy(world, recordAt(world, mobLoad).vnum(reset::mob)).isValid())
        return -1; // a keeper's goods are for sale
    for (const RecordAddress held : boot.heldBy(mobLoad)) {
        if (const Record reset = recordAt(world, held); reset.letter() == 'E')
            taken.append(reset.number(reset::slot));
    }
    // Most small things can be held, but are meant to be carried.
    const Vocabulary &vocabulary = vocabularyOf(world);
    for (int slot = 0; slot < vocabulary.terms(List::Slot).size(); ++slot) {
        const int meaning = vocabulary.meaningOf(List::Slot, slot);
        const bool suits = meaning == lightSlot
                               ? vocabulary.meaningIn(item, object::type) == Light
                               : meaning != heldSlot
                                     && !vocabulary.nameOf(List::Slot, slot).startsWith(u"hold")
                                     && vocabulary.suits(item, slot);
        if (suits && !taken.contains(slot))
            return slot;
    }
    return -1;
}

/// A mobile or an object on its way to a holder.
struct Load
{
    RecordAddress thing;
    int copies = 0;       ///< in the whole world, with this one
    QByteArray followers; ///< the lines of what it holds
    QList<RecordId> ids;  ///< of its line and theirs, if it has loaded elsewhere
};

Command commandFor(const World &world, const Load &load, RecordAddress holder, const QList<int> &takenSlots)
{
    const Record loaded = recordAt(world, load.thing);
    const Record place = recordAt(world, holder);
    if (place.kind() == Kind::Room)
        return {loaded.kind() == Kind::Mob ? 'M' : 'O', {loaded.vnum(), load.copies, place.vnum()}};
    const int limit = std::max(load.copies, gearLimit);
    if (place.letter() != 'M')
        return {'P', {loaded.vnum(), limit, place.vnum(reset::object)}, true};
    const int slot = freeSlot(world, holder, loaded, takenSlots);
    return {slot < 0 ? 'G' : 'E', {loaded.vnum(), limit, slot}, true};
}

Result<Edit> loadInto(const World &world, const QList<Load> &loads, RecordAddress holder)
{
    const bool isRoom = recordAt(world, holder).kind() == Kind::Room;
    return (isRoom ? zoneFileFor(world, holder) : holder.document).transform([&](DocumentId zone) {
        const WorldFile &file = fileOf(world, zone);
        int index = isRoom ? file.size() : familyOf(world, holder).last().record + 1;
        const qsizetype offset = isRoom ? file.reading().end : file.range(index - 1).end;
        QByteArray lines;
        NamedIds ids;
        QList<int> takenSlots;
        for (const Load &load : loads) {
            const Command command = commandFor(world, load, holder, takenSlots);
            if (command.letter == 'E')
                takenSlots.append(command.arguments[2]);
            lines += lineOf(world, zone, command) + load.followers;
            index += load.ids.isEmpty() ? 1 : 0;
            for (const RecordId id : load.ids)
                ids.append({index++, id});
        }
        Patches patches(world);
        patches.insert(zone, offset, lines);
        Edit edit = patches.edit();
        edit.first().ids = ids;
        return edit;
    });
}

void moveToRoom(const World &world, RecordAddress load, int room, Patches &patches)
{
    QList<RecordAddress> lines = familyOf(world, load);
    if (const auto sweeper = sweeperOf(world, load))
        lines.append(*sweeper);
    for (const RecordAddress line : std::as_const(lines)) {
        if (const Cell *cell = recordAt(world, line).find(reset::room))
            patches.replace(line.document, cell->range(), QByteArray::number(room));
    }
}

/// A reset with what it holds, but for the `chosen` among them, which go their own way.
Load liftOut(const World &world, RecordAddress reset, const QSet<RecordAddress> &chosen)
{
    const Boot &boot = bootOf(world);
    Load load{boot[reset].thing, int(boot.loadsOf(boot[reset].thing).size()), {}, {world.idOf(reset)}};
    QSet<RecordAddress> coming{reset};
    for (const RecordAddress member : familyOf(world, reset)) {
        if (chosen.contains(member) || !coming.contains(boot[member].holder))
            continue;
        coming.insert(member);
        load.ids.append(world.idOf(member));
        load.followers.append(recordAt(world, member).heading().in(world[reset.document].bytes()))
            .append('\n');
    }
    return load;
}

/// A container that stays in its room is at its limit, so what is chained to it would load only once. An `R`
/// clears it away first. Those of one room all go together, or each would take the one just loaded. One that
/// players can carry off gets the limit of gear, and so does a key, or its lock would stay shut for all
/// others.
Edit renewLoad(const World &world, RecordAddress load)
{
    const Boot &boot = bootOf(world);
    while (load.isValid() && recordAt(world, load).letter() == 'P')
        load = boot[load].holder;
    const auto isLoot = [&](RecordAddress held) { return recordAt(world, held).letter() == 'P'; };
    if (!load.isValid() || recordAt(world, load).letter() != 'O' || !boot[load].thing.isValid())
        return {};
    const Record thing = recordAt(world, boot[load].thing);
    if (std::ranges::none_of(boot.heldBy(load), isLoot)
        && vocabularyOf(world).meaningIn(thing, object::type) != Key)
        return {};
    const int object = recordAt(world, load).vnum(reset::object);
    int unswept = 0;
    RecordAddress first = load;
    for (const RecordAddress held : boot.heldBy(boot[load].holder)) {
        const Record other = recordAt(world, held);
        if (held.document != load.document || other.vnum(reset::object) != object)
            continue;
        unswept += other.letter() == 'O' ? 1 : -1;
        first.record = std::min(first.record, held.record);
    }
    if (unswept <= 0 || recordAt(world, first).number(reset::chained) != 0)
        return {};
    const Command sweep{'R', {recordAt(world, load).vnum(reset::room), object, -1}};
    Patches patches(world);
    patches.insert(load.document, recordAt(world, first).range().begin,
                   lineOf(world, load.document, sweep).repeated(unswept));
    const Cell *limit = recordAt(world, load).find(reset::limit);
    if (limit->value == boot.loadsOf(boot[load].thing).size()
        && vocabularyOf(world).has(thing, object::wear, takeBit))
        patches.replace(load.document, limit->range(), QByteArray::number(std::max(limit->value, gearLimit)));
    return patches.edit();
}

/// The first of its kind in the zone's range, or else the one named last, or else any.
int likelyVnum(const World &world, DocumentId zone, Kind kind)
{
    const QList<Numbered> &all = catalogOf(world).loaded(kind);
    const auto own = std::ranges::find_if(
        all, [range = rangeOfZone(world, zone)](const Numbered &one) { return range.contains(one.vnum); });
    return own != all.end() ? own->vnum : all.value(0).vnum;
}

} // namespace

QList<RecordAddress> familyOf(const World &world, RecordAddress reset)
{
    QList<RecordAddress> family{reset};
    for (qsizetype next = 0; next < family.size(); ++next) {
        for (const RecordAddress held : bootOf(world).heldBy(family[next])) {
            if (held.document == reset.document)
                family.append(held);
        }
    }
    std::ranges::sort(family, {}, &RecordAddress::record);
    return family;
}

std::optional<RecordAddress> sweeperOf(const World &world, RecordAddress load)
{
    const Record reset = recordAt(world, load);
    const Record before = fileOf(world, load.document)[load.record - 1];
    const bool isPair = reset.letter() == 'O' && before.letter() == 'R'
                        && before.vnum(reset::room) == reset.vnum(reset::room)
                        && before.vnum(reset::object) == reset.vnum(reset::object);
    return isPair ? std::optional(RecordAddress{load.document, load.record - 1}) : std::nullopt;
}

QByteArray commentFor(const World &world, const QString &name)
{
    constexpr qsizetype longest = 50; // a data line has 255 bytes
    const QString plain = withoutColour(name).remove(QChar::ReplacementCharacter).simplified().left(longest);
    return '(' + grammarOf(world)->encode(plain).value_or(QByteArray()) + ')';
}

Result<Edit> appendReset(const World &world, RecordAddress room, const Command &command)
{
    return zoneFileFor(world, room).transform([&](DocumentId zone) {
        Patches patches(world);
        patches.insert(zone, fileOf(world, zone).reading().end, lineOf(world, zone, command));
        return patches.edit();
    });
}

Result<Created> insertReset(const World &world, RecordAddress after, char letter)
{
    const auto columns = argumentColumns(letter);
    if (columns.empty())
        return refuse(
            Tr::tr("tbaMUD has no such command, and stops. Its commands are M, O, G, E, P, D, R, T and V."));
    const Record before = recordAt(world, after);
    Command command{.letter = letter,
                    .isChained = after.record > 0 && QByteArrayView("GEPTV").contains(letter)};
    for (size_t index = 0; index < columns.size(); ++index) {
        const Column &column = *columns[index];
        const Column &source = &column == &reset::container ? reset::object : column;
        int &argument = command.arguments[index];
        if (column.type == Column::Vnum)
            argument =
                before.find(source) ? before.vnum(source) : likelyVnum(world, after.document, column.target);
        else if (&column == &reset::limit)
            argument = command.isChained ? gearLimit : 1;
        else if (&column == &reset::unused || &column == &reset::padding)
            argument = -1;
    }
    const WorldFile &file = fileOf(world, after.document);
    Patches patches(world);
    patches.insert(after.document,
                   after.record + 1 < file.size() ? file.range(after.record + 1).begin : file.reading().end,
                   lineOf(world, after.document, command));
    return Created{patches.edit(), after.record + 1, after.document};
}

void dropResets(const World &world, const QList<RecordAddress> &resets, Patches &patches)
{
    QSet<RecordAddress> dropped;
    for (const RecordAddress reset : resets) {
        for (const RecordAddress member : familyOf(world, reset))
            dropped.insert(member);
        if (const auto sweeper = sweeperOf(world, reset))
            dropped.insert(*sweeper);
    }
    for (const RecordAddress reset : std::as_const(dropped)) {
        const WorldFile &file = fileOf(world, reset.document);
        patches.remove(reset.document, file.range(reset.record));
        if (file[reset.record].number(reset::chained) != 0)
            continue;
        int heir = reset.record + 1;
        while (dropped.contains({reset.document, heir}) && file[heir].number(reset::chained) != 0)
            ++heir;
        if (heir < file.size() && !dropped.contains({reset.document, heir})
            && file[heir].number(reset::chained) != 0)
            patches.replace(reset.document, file[heir].find(reset::chained)->range(), "0");
    }
}

Result<Edit> removeResets(const World &world, const QList<RecordAddress> &resets)
{
    QSet<RecordAddress> things;
    for (const RecordAddress reset : resets) {
        for (const RecordAddress member : familyOf(world, reset))
            things.insert(bootOf(world)[member].thing);
    }
    Patches patches(world);
    dropResets(world, resets, patches);
    Draft draft(world);
    draft.apply(patches.edit());
    draft.apply(followLimits(world, draft.world(), things));
    return draft.result();
}

Result<Edit> shiftReset(const World &world, RecordAddress reset, int steps)
{
    const WorldFile &file = fileOf(world, reset.document);
    const int other = reset.record + steps;
    if (other < 1 || other >= file.size() || reset.record < 1)
        return Edit();
    const auto [upper, lower] = std::minmax(reset.record, other);
    const ByteRange first = file[upper].heading();
    const ByteRange second = file[lower].heading();
    return Edit{{.document = reset.document,
                 .splices = {{first, second.in(file.bytes()).toByteArray()},
                             {second, first.in(file.bytes()).toByteArray()}},
                 .ids = {{upper, world.idOf({reset.document, lower})},
                         {lower, world.idOf({reset.document, upper})}}}};
}

Edit setGearSlot(const World &world, RecordAddress reset, int slot)
{
    const Record line = recordAt(world, reset);
    const Cell *limit = line.find(reset::limit);
    const Cell *last = line.find(line.letter() == 'E' ? reset::slot : reset::unused);
    if (!limit || (line.letter() == 'G' && slot < 0))
        return {};
    const qsizetype letter = line.bytes().indexOf(line.letter(), line.range().begin);
    const bool isShort = slot < 0 && catalogOf(world).habits().dialect() == Dialect::Circle;
    Patches patches(world);
    patches.replace(reset.document, {letter, letter + 1}, slot < 0 ? "G" : "E");
    if (last && !isShort)
        patches.replace(reset.document, last->range(), QByteArray::number(slot));
    else
        patches.replace(reset.document, {limit->end, last ? last->end : limit->end},
                        isShort ? QByteArray() : ' ' + QByteArray::number(slot));
    return patches.edit();
}

Result<void> canHold(const World &world, RecordAddress holder, RecordAddress thing)
{
    const auto loadedBy = [&](RecordAddress address) {
        return recordAt(world, address).kind() == Kind::Reset ? bootOf(world)[address].thing : address;
    };
    const RecordAddress loaded = loadedBy(thing);
    const Kind kind = loaded.isValid() ? recordAt(world, loaded).kind() : Kind::Reset;
    if (kind != Kind::Mob && kind != Kind::Object)
        return refuse(Tr::tr("Only a mobile or an object can be loaded."));
    const Record place = recordAt(world, holder);
    if (place.kind() == Kind::Room)
        return {};
    if (kind == Kind::Mob)
        return refuse(Tr::tr("A mobile can be only in a room."));
    const RecordAddress owner = place.kind() == Kind::Reset ? loadedBy(holder) : RecordAddress();
    if (!owner.isValid()
        || (place.letter() != 'M'
            && vocabularyOf(world).meaningIn(recordAt(world, owner), object::type) != Container))
        return refuse(
            Tr::tr("An object can go into a room, or to a mobile or a container that loads somewhere."));
    if (owner == loaded || (loaded != thing && familyOf(world, thing).contains(holder)))
        return refuse(Tr::tr("A container cannot go inside itself."));
    return {};
}

Result<Edit> placeThings(const World &world, const QList<RecordAddress> &things, RecordAddress holder)
{
    const auto isReset = [&](RecordAddress thing) { return recordAt(world, thing).kind() == Kind::Reset; };
    QList<RecordAddress> leaving;
    if (!holder.isValid()) {
        std::ranges::copy_if(things, std::back_inserter(leaving), isReset);
        return removeResets(world, leaving);
    }
    const Record place = recordAt(world, holder);
    const QSet<RecordAddress> chosen(things.begin(), things.end());
    QSet<RecordAddress> copied;
    QList<Load> loads;
    Patches patches(world);
    for (const RecordAddress thing : things) {
        if (const auto fits = canHold(world, holder, thing); !fits)
            return refuse(fits.error());
        if (!isReset(thing)) {
            copied.insert(thing);
            loads.append({thing, int(bootOf(world).loadsOf(thing).size()) + 1});
        } else if (place.kind() == Kind::Room && recordAt(world, thing).find(reset::room)
                   && zoneFileFor(world, holder) == thing.document) {
            moveToRoom(world, thing, place.vnum(), patches);
        } else {
            leaving.append(thing);
            loads.append(liftOut(world, thing, chosen));
        }
    }
    // In two steps, as resets have no keys: those that are edited keep their ids only while none goes.
    Draft draft(world);
    draft.apply(patches.edit());
    Patches drops(draft.world());
    dropResets(draft.world(), leaving, drops);
    draft.apply(drops.edit());
    if (!loads.isEmpty())
        draft.apply(loadInto(draft.world(), loads, draft.world().locate(world.idOf(holder))));
    draft.apply(followLimits(world, draft.world(), copied));
    for (const Load &load : std::as_const(loads)) {
        if (draft.isRefused())
            break;
        RecordAddress filled = draft.world().locate(world.idOf(holder));
        if (place.kind() == Kind::Room) {
            const Boot &boot = bootOf(draft.world());
            QList<RecordAddress> copies = boot.heldBy(filled);
            copies.removeIf([&](RecordAddress held) { return boot[held].thing != load.thing; });
            filled = copies.value(copies.size() - 1);
        }
        draft.apply(renewLoad(draft.world(), filled));
        if (const Record loaded = recordAt(world, load.thing);
            loaded.kind() == Kind::Mob && load.ids.isEmpty())
            draft.apply(stockShop(draft.world(), shopKeptBy(draft.world(), loaded.vnum())));
    }
    return draft.result();
}

} // namespace wj::circle
