#include "core/wolfmud/transfer/departure.h"

#include "core/text/lists.h"
#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/edits/references.h"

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

} // namespace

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

} // namespace wj::wolfmud
