#include "core/wolfmud/transfer/transfer_rules.h"

#include "core/check/check.h"
#include "core/jar/word_edits.h"
#include "core/text/lists.h"
#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/transfer/unpacker.h"
#include "core/world/rooms.h"

namespace wj::wolfmud {
namespace {

/// Gives the Refs of the heirs.
QStringList forgetRecords(FieldBatch &batch, const Parcel &parcel, const QList<int> &leaving)
{
    const Zone &zone = parcel.zone;
    const auto isLeaving = [&](QStringView word) { return parcel.ids.contains(zone.find(refIn(word))); };
    QStringList heirs;
    for (const Usage &usage : usagesOf(batch.world(), parcel.home, leaving)) {
        const int record = usage.from.record;
        if (usage.from.document != parcel.home || parcel.ids.contains(record) || isWaysField(usage.field))
            continue;
        const QString written = batch.value(usage.from, usage.field);
        QString value = withInherited(zone, written, usage.field, isLeaving);
        if (value != written) {
            value = ownCopyOf(usage.field, value);
            heirs.append(zone[record].ref);
        }
        if (isRefList(usage.field))
            value = withoutWords(value, isLeaving);
        if (value != written)
            batch.set(usage.from, usage.field, unlessIdle(zone, record, usage.field, value));
    }
    return heirs;
}

QStringList notesOnThings(const Parcel &parcel)
{
    const Zone &zone = parcel.zone;
    QStringList notes;
    QStringList shared;
    for (const int record : parcel.records) {
        QStringList bereft;
        for (const int holder : zone[record].holders) {
            if (!parcel.ids.contains(holder))
                bereft.append(zone[holder].ref);
        }
        if (!parcel.ids.contains(record))
            shared.append(zone[record].ref);
        else if (!bereft.isEmpty())
            notes.append(Tr::tr("%1 is taken out of %2.").arg(zone.title(record), someOf(bereft)));
    }
    if (!shared.isEmpty())
        notes.append(Tr::tr("These are also in places that stay, so each zone will have its own: %1.")
                         .arg(someOf(shared)));
    return notes;
}

/// Takes the records that leave out of the parcel's home, and has all that named them make do without, or
/// lead to their new zone. Gives notes on what that changes.
QStringList depart(Draft &draft, const Parcel &parcel, const Unpacker &unpacker, DocumentId destination)
{
    const World world = draft.world();
    QList<int> leaving = parcel.records;
    leaving.removeIf([&](int record) { return !parcel.ids.contains(record); });
    FieldBatch batch(world);
    QStringList notes = notesOnThings(parcel);
    if (const QStringList heirs = forgetRecords(batch, parcel, leaving); !heirs.isEmpty())
        notes.append(Tr::tr("These stay, and get their own copy of what they inherit from those that go: %1.")
                         .arg(someOf(heirs)));
    const QString id = zoneId(world[destination].jar());
    redirectWaysIn(batch, parcel.home, {leaving.cbegin(), leaving.cend()}, [&](DocumentId from, int room) {
        if (from == destination)
            return Lead{unpacker.refOf(room)};
        if (const Result<void> linked = canLink(world, from, destination); !linked)
            draft.apply(refuse(linked.error()));
        return Lead{id + u':' + unpacker.refOf(room), true};
    });
    draft.apply(batch.edit());
    draft.apply(parcel.home, removeRecords(draft.jar(parcel.home), leaving));

    const bool wasLoaded = isLoaded(world[parcel.home]);
    if (wasLoaded != isLoaded(world[destination]))
        notes.append((wasLoaded ? Tr::tr("The game skips %1, so players will no longer find these.")
                                : Tr::tr("The game skips %1, so links into it will not work."))
                         .arg(world[wasLoaded ? destination : parcel.home].fileName()));
    return notes;
}

using transfer::Plan;

Result<QList<int>> indexesInOneZone(const QList<RecordAddress> &records)
{
    QList<int> indexes;
    for (const RecordAddress record : records) {
        if (record.document != records.first().document)
            return refuse(Tr::tr("Select records of one zone."));
        indexes.append(record.record);
    }
    return indexes;
}

/// Rooms join the other rooms, and the rest go last, all in the order given. Gives their indexes.
QList<int> insertTexts(Draft &draft, DocumentId id, const Parcel &parcel, const QList<int> &records,
                       const QByteArrayList &texts)
{
    const Jar jar = draft.jar(id);
    int end = jar.size();
    while (end > 1 && jar[end - 1].fields().isEmpty())
        --end;
    int afterRooms = end;
    while (afterRooms > 0 && !isLocation(jar[afterRooms - 1]))
        --afterRooms;
    QMap<int, QByteArray> runs;
    Patch patch{id};
    QList<int> indexes;
    int place = afterRooms > 0 ? afterRooms : end;
    for (int count = 0; count < records.size(); ++count) {
        if (!parcel.zone[records[count]].isLocation())
            place = end;
        runs[place] += texts[count];
        indexes.append(place + count);
        if (parcel.ids.contains(records[count]))
            patch.ids.append({indexes.last(), parcel.ids[records[count]]});
    }
    for (auto [index, lines] : runs.asKeyValueRange()) {
        const Record before = jar[index - 1];
        if (before.separatorRange().size() == 0)
            lines.prepend("%%\n");
        patch.splices.append(
            insertLines(jar.bytes(), before.range().end,
                        lines.replace('\n', lineEndingNear(jar.bytes(), before.range().end))));
    }
    draft.apply(Edit{patch});
    if (draft.jar(id).size() != jar.size() + records.size())
        draft.apply(refuse(Tr::tr("Mend the errors in %1 first.").arg(draft.world()[id].fileName())));
    return indexes;
}

/// Puts the things that nothing holds into what is selected. A door belongs to its own exit, so it waits.
Result<Edit> settleThings(const World &world, const QList<RecordAddress> &things, RecordAddress near)
{
    FieldBatch batch(world);
    for (const RecordAddress thing : things) {
        using enum RecordKind;
        const Zone &zone = zoneOf(world[thing.document]);
        const Thing &read = zone[thing.record];
        if (!(Mobile | Item | Narrative).testFlag(read.kind) || !read.holders.isEmpty()
            || zone.has(thing.record, u"Door"))
            continue;
        if (const RecordAddress holder = transfer::holderNear(world, near, read.kind); holder.isValid())
            batch.set(holder, u"Inventory"_s,
                      values::withWord(batch.value(holder, u"Inventory"_s), read.ref));
    }
    return batch.edit();
}

/// One of each rule that is broken more often than before.
QStringList errorsAdded(const World &before, const World &after)
{
    Checker checker;
    QHash<QString, int> growth;
    QSet<QString> known;
    QMap<QString, QString> messages;
    for (const World *world : {&before, &after}) {
        for (const QList<Problem> &problems : checker.run(*world)) {
            for (const Problem &problem : problems) {
                if (problem.severity != Severity::Error)
                    continue;
                growth[problem.rule] += (world == &after ? 1 : -1) * (1 + problem.unlisted);
                if (world == &before)
                    known.insert(problem.message);
                else if (!known.contains(problem.message) || !messages.contains(problem.rule))
                    messages[problem.rule] =
                        problem.record < 0 || !after[problem.document].isZone()
                            ? problem.message
                            : titleOf(after, {problem.document, problem.record}) + u": "_s + problem.message;
            }
        }
    }
    messages.removeIf([&](const auto &entry) { return growth[entry.key()] <= 0; });
    return messages.values();
}

Result<Plan> deliver(const World &world, const Parcel &parcel, RecordAddress near)
{
    const DocumentId id = near.document;
    if (!hasHeader(world[id].jar()))
        return refuse(Tr::tr("%1 has no header, so the game would skip these records. Give it one first.")
                          .arg(world[id].fileName()));
    Unpacker unpacker(world, parcel, id);
    QByteArrayList texts;
    for (const int record : unpacker.records()) {
        const Result<QByteArray> text = unpacker.textOf(record);
        if (!text)
            return refuse(text.error());
        texts.append(*text);
    }
    Plan plan{.notes = unpacker.notes()};
    Draft draft(world);
    const bool isMove = parcel.source == Parcel::Moved;
    if (isMove)
        plan.notes += depart(draft, parcel, unpacker, id);
    const QList<int> indexes =
        draft.isRefused() ? QList<int>() : insertTexts(draft, id, parcel, unpacker.records(), texts);
    if (draft.isRefused())
        return refuse(draft.result().error());

    QList<RecordAddress> loose;
    for (qsizetype count = 0; count < indexes.size(); ++count) {
        const int record = unpacker.records()[count];
        const RecordAddress made{id, indexes[count]};
        const bool isChosen = count < parcel.records.size() && !unpacker.isHeld(record);
        const QString &old = parcel.zone[record].ref;
        plan.arrivals.append({draft.world().idOf(made), old.isEmpty() ? u"-"_s : old,
                              outlineOf(draft.world(), made), isChosen});
        if (isChosen)
            loose.append(made);
    }
    const RecordAddress selected = draft.world().locate(world.idOf(near));
    draft.apply(settleThings(draft.world(), loose, selected));
    for (const QString &error : errorsAdded(world, draft.world())) {
        if (isMove)
            return refuse(Tr::tr("This move would add an error.") + u' ' + error);
        plan.notes.append(Tr::tr("This adds an error.") + u' ' + error);
    }
    return draft.result().transform([&](const Edit &edit) { return Plan{edit, plan.arrivals, plan.notes}; });
}

class TransferRules : public transfer::Rules
{
public:
    Result<QByteArray> copy(const World &world, const QList<RecordAddress> &records) const override
    {
        return indexesInOneZone(records).transform([&](const QList<int> &indexes) {
            return clipTextOf(zoneOf(world[records.first().document]), indexes);
        });
    }

    Result<Plan> paste(const World &world, const transfer::Clip &clip, RecordAddress near) const override
    {
        Result<Parcel> parcel = parcelFrom(clip.text);
        if (!parcel)
            return refuse(parcel.error());
        const DocumentId home = clip.origin.isEmpty() ? near.document : world.find(clip.origin);
        const bool isHere = home >= 0 && world[home].isZone() && world[home].exists();
        parcel->home = isHere ? home : -1;
        if (!clip.origin.isEmpty())
            parcel->source = isHere ? Parcel::Copied : Parcel::Foreign;
        return deliver(world, *parcel, near);
    }

    Result<Plan> move(const World &world, const QList<RecordAddress> &records,
                      RecordAddress near) const override
    {
        return indexesInOneZone(records).and_then([&](const QList<int> &indexes) {
            const DocumentId home = records.first().document;
            const Zone &zone = zoneOf(world[home]);
            Parcel parcel{zone, withContents(zone, indexes), Parcel::Moved, home};
            for (const int record : withOwnContents(zone, indexes))
                parcel.ids.insert(record, world.idOf({home, record}));
            return deliver(world, parcel, near);
        });
    }

    Result<Edit> place(const World &world, const QList<RecordAddress> &things,
                       RecordAddress holder) const override
    {
        const Game &game = world.gameOf(things.first().document);
        FieldBatch batch(world);
        for (const RecordAddress thing : things) {
            if (const auto fits = holder.isValid() ? game.canHold(world, holder, thing) : Result<void>();
                !fits)
                return refuse(fits.error());
            moveThing(batch, thing, game.holderOf(world, thing).record, holder.record);
        }
        return batch.edit();
    }

    Result<Plan> rename(const World &world, RecordAddress record, const QString &key,
                        Uses uses) const override
    {
        return renameRecord(world, record, key, uses).transform([](const Edit &edit) { return Plan{edit}; });
    }

    Result<Plan> renumber(const World &world, const QList<RecordAddress> &records,
                          const QString &firstKey) const override
    {
        return indexesInOneZone(records).and_then([&](const QList<int> &indexes) {
            return renumberRecords(world, records.first().document, indexes, firstKey);
        });
    }

    Result<Edit> rekey(const World &world, const QList<transfer::NewKey> &keys) const override
    {
        QMap<DocumentId, QMap<int, QString>> zones;
        for (const auto &[record, key] : keys)
            zones[record.document].insert(record.record, key);
        Draft draft(world);
        for (const auto &[zone, refs] : zones.asKeyValueRange())
            giveRefs(draft, zone, refs);
        return draft.result();
    }

    QList<RecordAddress> withBelongings(const World &world,
                                        const QList<RecordAddress> &records) const override
    {
        const DocumentId home = records.first().document;
        QList<RecordAddress> all;
        for (const int record :
             withOwnContents(zoneOf(world[home]), indexesInOneZone(records).value_or(QList<int>())))
            all.append({home, record});
        return all;
    }

    Result<Edit> leaveStubs(const World &world, DocumentId file, const QList<int> &rooms) const override
    {
        FieldBatch batch(world);
        redirectWaysIn(batch, file, {rooms.begin(), rooms.end()}, [](DocumentId, int) { return Lead(); });
        return batch.edit();
    }
};

} // namespace

const transfer::Rules &transferRules()
{
    static const TransferRules rules;
    return rules;
}

} // namespace wj::wolfmud
