#include "core/edits/transfer.h"

#include "core/edits/file_edits.h"
#include "core/edits/kits.h"
#include "core/edits/marks.h"
#include "core/layout/stored_layout.h"
#include "core/text/encoding.h"
#include "core/text/limits.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QDirListing>
#include <QMap>

#include <ranges>

namespace wj::transfer {
namespace {

std::unexpected<QString> refuseAsUnseen(const QString &path, const QString &cause)
{
    return refuse(
        Tr::tr("%1 may hold uses that would be left behind, so nothing was changed. %2").arg(path, cause));
}

Result<void> checkIsLegible(const Document &document)
{
    if (const auto fault = textFault(document))
        return refuseAsUnseen(document.path(), fault->message);
    return {};
}

/// For a file of the game's that the world does not hold. `link` is its folder, if that is a link.
Result<void> checkLeftOut(const World &world, const QFileInfo &file, const QString &link)
{
    const QString path = file.filePath();
    if (!link.isEmpty() && world.game().roleOf(path, {}) == Document::ZoneFile)
        return refuseAsUnseen(path, Tr::tr("It is not read, as %1 is a link to %2. Put the folder itself in "
                                           "place of the link.")
                                        .arg(link, QFileInfo(link).symLinkTarget()));
    if (!file.isFile() || !file.isReadable())
        return refuseAsUnseen(path, Tr::tr("It cannot be read. Mend that, or move it out of the world."));
    if (file.size() > limits::fileBytes)
        return refuseAsUnseen(path, Tr::tr("It is too large to read. Split it into smaller files."));
    return {};
}

/// The disk is asked each time, as what was wrong when the world was opened may have been mended.
Result<void> checkIsAllRead(const World &world, const QString &folder, bool isRecursive)
{
    const QFileInfo info(folder);
    const auto expectsFiles = [&] {
        return std::ranges::any_of(std::views::iota(0, world.size()),
                                   [&](DocumentId id) { return world[id].path().startsWith(folder + u'/'); });
    };
    if (info.exists() && !(info.isReadable() && info.isExecutable()) && expectsFiles())
        return refuseAsUnseen(folder, Tr::tr("It cannot be read. Mend that, or move it out of the world."));
    // Opening enters no link that it comes upon.
    const QString link = isRecursive && folder != world.root() && info.isSymLink() ? folder : QString();
    for (const auto &entry : QDirListing(folder)) {
        const QString path = entry.filePath();
        const DocumentId id = world.find(path);
        const bool isRead = id >= 0 && (world[id].exists() || world[id].bytesOnDisk());
        Result<void> checked;
        if (entry.isDir() && isRecursive && link.isEmpty())
            checked = checkIsAllRead(world, path, true);
        else if (!entry.isDir() && !isRead && world.game().owns(path))
            checked = checkLeftOut(world, QFileInfo(path), link);
        if (!checked)
            return checked;
    }
    return {};
}

bool isNamedFromAfar(const World &world, RecordAddress record)
{
    const RecordKind kind = outlineOf(world, record).kind;
    return world.game().traits().sharesKeysAcrossZones
               ? kind != RecordKind::Command
               : kind == RecordKind::Location || kind == RecordKind::Header;
}

/// An edit that follows the uses of records must see them all. This refuses, and names the file, if one that
/// may hold some is unreadable, has conflict markers, or lies in a linked folder.
Result<void> checkUsesAreSeen(const World &world, const QList<RecordAddress> &records)
{
    const bool spansWorld = world.game().traits().sharesKeysAcrossZones;
    const auto folderOf = [&](DocumentId id) {
        return spansWorld ? world.root() : QFileInfo(world[id].path()).path();
    };
    QSet<DocumentId> homes;
    QSet<DocumentId> named;
    for (const RecordAddress record : records) {
        if (!world[record.document].isZone())
            continue;
        homes.insert(record.document);
        if (isNamedFromAfar(world, record))
            named.insert(record.document);
    }
    const QSet<QString> folders = mapped<QSet>(named, folderOf);
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        if (!homes.contains(id) && !folders.contains(folderOf(id)))
            continue;
        if (auto legible = checkIsLegible(world[id]); !legible)
            return legible;
    }
    for (const QString &folder : std::as_const(folders)) {
        if (auto read = checkIsAllRead(world, folder, spansWorld); !read)
            return read;
    }
    return {};
}

Result<const Rules *> rulesOfGame(const Game &game)
{
    if (!game.transferRules())
        return refuse(
            Tr::tr("Worldjar cannot make this change in this kind of file. Make it in the source."));
    return game.transferRules();
}

Result<const Rules *> rulesFor(const World &world, DocumentId file)
{
    if (file < 0 || !world[file].isZone())
        return refuse(
            Tr::tr("Records can be copied and moved only in zones. Open a zone, or use the source."));
    return rulesOfGame(world.game());
}

/// In file order, each once, and without headers, which Select All takes in.
Result<QList<RecordAddress>> portable(const World &world, QList<RecordAddress> records)
{
    for (const RecordAddress record : std::as_const(records)) {
        if (const auto rules = rulesFor(world, record.document); !rules)
            return refuse(rules.error());
    }
    records.removeIf([&](RecordAddress one) { return outlineOf(world, one).kind == RecordKind::Header; });
    if (records.isEmpty())
        return refuse(
            Tr::tr("Select some rooms, mobiles or items first. A zone’s header stays where it is."));
    std::ranges::sort(records, {}, [](RecordAddress one) { return std::pair(one.document, one.record); });
    records.erase(std::unique(records.begin(), records.end()), records.end());
    return records;
}

/// Rooms that were dragged into place keep their cells under new keys, and give them up when they leave.
Plan withCellsKept(const World &world, const QList<RecordAddress> &records, Plan plan)
{
    QSet<DocumentId> files;
    for (const RecordAddress record : records) {
        if (isRoom(world, record))
            files.insert(record.document);
    }
    files.removeIf([&](DocumentId file) { return arrangement(world, file).isEmpty(); });
    if (files.isEmpty())
        return plan;
    World after = world;
    after.apply(plan.edit);
    for (const DocumentId file : std::as_const(files)) {
        const auto arranged = arrangement(world, file);
        RoomCells cells;
        for (const int room : recordsOf(world, file, RecordKind::Location)) {
            const auto cell = arranged.constFind(world[file].records().key(room));
            if (const RecordId id = world.idOf({file, room});
                cell != arranged.cend() && after[file].ids().indexOf(id) >= 0)
                cells.insert(id, *cell);
        }
        const DocumentId layout = world.find(world.settingsPath(layoutName(world, file)));
        plan.edit += arrangeRooms(after, layout, cells);
    }
    return plan;
}

Result<Plan> withSettingsKept(const World &world, const QList<RecordAddress> &records, Plan plan)
{
    return kits::followRecords(world, marks::followRecords(world, plan.edit))
        .transform([&](const Edit &edit) {
            plan.edit = edit;
            return withCellsKept(world, records, plan);
        });
}

/// Where each reset loads a copy, only a reset can be said to move.
bool isPlaceable(const World &world, RecordAddress record)
{
    using enum RecordKind;
    const RecordKinds kinds =
        world.game().traits().loadsCopies ? RecordKinds(Command) : Mobile | Item | Narrative;
    return kinds.testFlag(outlineOf(world, record).kind);
}

Result<Plan> moveWithinZone(const World &world, const QList<RecordAddress> &records, RecordAddress near)
{
    const bool areItems = std::ranges::all_of(
        records, [&](RecordAddress one) { return outlineOf(world, one).kind == RecordKind::Item; });
    const RecordAddress holder = holderNear(world, near, areItems ? RecordKind::Item : RecordKind::Mobile);
    if (!holder.isValid()
        || !std::ranges::all_of(records, [&](RecordAddress one) { return isPlaceable(world, one); }))
        return refuse(Tr::tr("These records are in this zone already. Choose another zone."));
    return place(world, records, holder).transform([&](const Edit &edit) {
        Plan plan{edit};
        for (const RecordAddress record : records)
            plan.arrivals.append(
                {world.idOf(record), outlineOf(world, record).key, outlineOf(world, record)});
        return plan;
    });
}

/// Gives the zone's new number, once `to` has the documents for it.
Result<int> prepareZone(const World &from, DocumentId file, World &to, const QString &key)
{
    const GameTraits &traits = from.game().traits();
    if (!traits.namesFilesByKey || &from.game() != &to.game())
        return refuse(
            Tr::tr("Only numbered zones of one game can be taken whole. Copy or rename the zone’s file."));
    const ZoneFiles zone = file < 0 ? ZoneFiles() : zoneAround(from, file);
    if (zone.title.isEmpty() || recordsOf(from, zone.lead, RecordKind::Header).isEmpty())
        return refuse(Tr::tr("Choose a zone that has a header, and whose files lie in the game’s folders."));
    bool isNumber = false;
    const int number = key.toInt(&isNumber);
    if (!isNumber || number < 0)
        return refuse(Tr::tr("“%1” is not a zone’s number. Give a whole number, such as 40.").arg(key));
    to.ensure(to.root() + u'/' + traits.zoneFolder + u'/' + QString::number(number) + traits.zoneSuffix,
              Document::ZoneFile);
    to.game().prepare(to);
    return checkUsesAreSeen(from, {{zone.lead, 0}}).transform([&] { return number; });
}

Plan listingFiles(const World &world, Plan plan)
{
    const QStringList paths =
        mapped(documentsOf(plan.edit), [&](DocumentId id) { return world.relativePath(id); });
    plan.notes.append(Tr::tr("It makes, changes or removes only these files: %1.").arg(commaList(paths)));
    return plan;
}

} // namespace

Result<Clip> copy(const World &world, const QList<RecordAddress> &records)
{
    return portable(world, records).and_then([&](const QList<RecordAddress> &chosen) {
        return world.game().transferRules()->copy(world, chosen).transform([&](const QByteArray &text) {
            return Clip{text, world[chosen.first().document].path(),
                        world.game().transferRules()->legendOf(world, text)};
        });
    });
}

Result<Plan> paste(const World &world, const Clip &clip, RecordAddress near)
{
    if (clip.text.size() > limits::fileBytes / 2)
        return refuse(Tr::tr("This is too much text to paste. Paste it in parts."));
    QByteArray text = clip.text;
    applySplices(text, mendEncoding(text));
    if (text.trimmed().isEmpty() || encodingFaultIn(text))
        return refuse(Tr::tr("The clipboard holds no records. Copy some first, here or in a text editor."));
    text = text.sliced(contentStart(text)).replace("\r\n", "\n");
    if (!text.endsWith('\n'))
        text += '\n';
    return rulesFor(world, near.document).and_then([&](const Rules *rules) {
        return rules->paste(world, {text, clip.origin, clip.legend}, near);
    });
}

Result<Plan> move(const World &world, const QList<RecordAddress> &records, RecordAddress near)
{
    const auto rules = rulesFor(world, near.document);
    const auto chosen = portable(world, records);
    if (!rules || !chosen)
        return refuse(rules ? chosen.error() : rules.error());
    const QList<DocumentId> there = zoneAround(world, near.document).files;
    QList<RecordAddress> strangers = *chosen;
    strangers.removeIf([&](RecordAddress one) {
        return there.contains(one.document) || outlineOf(world, one).kind == RecordKind::Command;
    });
    if (strangers.isEmpty())
        return moveWithinZone(world, *chosen, near);
    if (const auto seen = checkUsesAreSeen(world, strangers); !seen)
        return refuse(seen.error());
    return (*rules)->move(world, strangers, near).and_then([&](const Plan &plan) {
        return withSettingsKept(world, strangers, plan);
    });
}

Result<Plan> rename(const World &world, RecordAddress record, const QString &key, Uses uses)
{
    Result<Plan> plan = rulesOfGame(world.gameOf(record.document)).and_then([&](const Rules *rules) {
        return rules->rename(world, record, key.trimmed(), uses);
    });
    if (!plan || plan->edit.isEmpty())
        return plan;
    if (const auto seen = uses == Uses::Follow ? checkUsesAreSeen(world, {record}) : Result<void>(); !seen)
        return refuse(seen.error());
    return withSettingsKept(world, {record}, *plan);
}

Result<Edit> setKey(const World &world, RecordAddress record, const QString &key, Uses uses)
{
    return rename(world, record, key, uses).transform(editIn);
}

Result<Plan> renumber(const World &world, const QList<RecordAddress> &records, const QString &firstKey)
{
    const auto chosen = portable(world, records);
    if (!chosen)
        return refuse(chosen.error());
    const RecordKind kind = outlineOf(world, chosen->first()).kind;
    if (std::ranges::any_of(*chosen, [&](RecordAddress one) { return outlineOf(world, one).kind != kind; }))
        return refuse(Tr::tr("Select records of one kind, such as only rooms."));
    if (const auto seen = checkUsesAreSeen(world, *chosen); !seen)
        return refuse(seen.error());
    return world.game()
        .transferRules()
        ->renumber(world, *chosen, firstKey.trimmed())
        .and_then([&](const Plan &plan) { return withSettingsKept(world, *chosen, plan); });
}

Result<Edit> rekey(const World &world, const QList<NewKey> &keys)
{
    if (keys.isEmpty())
        return Edit();
    const QList<RecordAddress> records = mapped(keys, &NewKey::record);
    return rulesFor(world, records.first().document)
        .and_then([&](const Rules *rules) {
            return kits::followRecords(world, marks::followRecords(world, rules->rekey(world, keys)));
        })
        .transform([&](const Edit &edit) { return withCellsKept(world, records, {edit}).edit; });
}

QList<RecordAddress> withBelongings(const World &world, const QList<RecordAddress> &records)
{
    const auto chosen = portable(world, records);
    return chosen ? world.game().transferRules()->withBelongings(world, *chosen) : QList<RecordAddress>();
}

Result<Edit> remove(const World &world, const QList<RecordAddress> &records, WaysIn waysIn)
{
    if (const auto seen = checkUsesAreSeen(world, records); !seen)
        return refuse(seen.error());
    QMap<DocumentId, QList<RecordId>> files;
    for (const RecordAddress record : records)
        files[record.document].append(world.idOf(record));
    Draft draft(world);
    for (const auto &[file, ids] : files.asKeyValueRange()) {
        // A reset may have gone already, with the room that it acts on.
        QList<int> indexes = mapped(ids, [&](RecordId id) { return draft.world()[file].ids().indexOf(id); });
        indexes.removeAll(-1);
        std::ranges::sort(indexes);
        if (const auto rules = rulesFor(world, file); rules && waysIn == WaysIn::KeptAsStubs)
            draft.apply((*rules)->leaveStubs(draft.world(), file, indexes));
        draft.apply(world.gameOf(file).remove(draft.world(), file, indexes));
    }
    return kits::followRecords(world, marks::followRecords(world, draft.result()));
}

bool placesCopy(const World &world, RecordAddress thing)
{
    return world.game().traits().loadsCopies && !isPlaceable(world, thing);
}

Result<Edit> place(const World &world, const QList<RecordAddress> &things, RecordAddress holder)
{
    if (things.isEmpty())
        return Edit();
    return rulesOfGame(world.gameOf(things.first().document)).and_then([&](const Rules *rules) {
        return rules->place(world, things, holder);
    });
}

Result<Plan> renumberZone(World &world, DocumentId file, const QString &key)
{
    const Result<int> number = prepareZone(world, file, world, key);
    Result<Plan> plan = number.and_then([&](int wanted) {
        return world.game().transferRules()->renumberZone(world, zoneAround(world, file).lead, wanted);
    });
    if (!plan || plan->edit.isEmpty())
        return plan;
    const auto renamed = [&](World &lent, DocumentId id) {
        const QFileInfo old(lent[id].path());
        return renamePath(lent, old.filePath(), QString::number(*number) + u'.' + old.suffix());
    };
    // A draft cannot add documents, so a first renaming only does that.
    for (const DocumentId id : zoneAround(world, file).files)
        std::ignore = renamed(world, id);
    Draft draft(world);
    const auto records = mapped(plan->arrivals, [&](const Arrival &one) { return world.locate(one.id); });
    draft.apply(withSettingsKept(world, records, *plan).transform(editIn));
    for (const DocumentId id : zoneAround(draft.world(), file).files) {
        World lent = draft.world();
        draft.apply(renamed(lent, id));
    }
    return draft.result().transform(
        [&](const Edit &edit) { return listingFiles(world, {edit, plan->arrivals, plan->notes}); });
}

Result<Plan> copyZone(const World &from, DocumentId file, World &to, const QString &key)
{
    return prepareZone(from, file, to, key).and_then([&](int number) {
        QList<RecordAddress> rooms;
        for (const DocumentId id : from.documents(Document::ZoneFile)) {
            for (int room = 0; room < from[id].records().roomCount(); ++room)
                rooms.append({id, room});
        }
        const DocumentId jar = to.ensureSettings(marks::jarName);
        const Result<Plan> plan =
            to.game().transferRules()->copyZone(from, zoneAround(from, file).lead, to, number);
        return marks::withSpoilers(to, jar, marks::spoilersAmong(from, rooms), plan)
            .transform([&](const Plan &made) { return listingFiles(to, made); });
    });
}

RecordAddress holderNear(const World &world, RecordAddress near, RecordKind kind)
{
    if (!near.isValid())
        return {};
    if (kind == RecordKind::Item && outlineOf(world, near).kind == RecordKind::Mobile
        && !world.game().traits().loadsCopies)
        return near;
    const RecordAddress room = roomOf(world, near);
    return zoneAround(world, near.document).files.contains(room.document) ? room : RecordAddress();
}

} // namespace wj::transfer
