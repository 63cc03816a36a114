#include "core/wolfmud/transfer/refs.h"

#include "core/text/lists.h"
#include "core/wolfmud/edits/references.h"
#include "core/world/rooms.h"

namespace wj::wolfmud {
namespace {

struct NumberedRef
{
    QString stem;
    qint64 number = 0;
    int digits = 0;
};

NumberedRef splitRef(const QString &ref)
{
    constexpr int mostDigits = 9;
    int digits = 0;
    while (digits < std::min<qsizetype>(mostDigits, ref.size()) && ref[ref.size() - digits - 1] >= u'0'
           && ref[ref.size() - digits - 1] <= u'9')
        ++digits;
    return {ref.chopped(digits), ref.last(digits).toLongLong(), digits};
}

void respellUses(Draft &draft, DocumentId id, QMap<int, QString> refs)
{
    refs.removeIf(
        [&](const auto &ref) { return draft.jar(id)[ref.key()].value(keyField).trimmed() == ref.value(); });
    QMap<DocumentId, Splices> uses;
    for (const Usage &usage : usagesOf(draft.world(), id, refs.keys()))
        uses[usage.from.document].append({usage.range, refs[usage.target].toUtf8()});
    for (auto [document, splices] : uses.asKeyValueRange()) {
        sortSplices(splices);
        draft.apply(document, splices);
    }
}

void writeRefs(Draft &draft, DocumentId id, const QMap<int, QString> &refs)
{
    // Records may swap Refs, so the patch must say which is which.
    Patch patch{id};
    for (const auto &[record, ref] : refs.asKeyValueRange()) {
        const auto splices = setField(draft.jar(id), record, keyField.toString(), ref, zoneLayout(keyField));
        if (!splices)
            return draft.apply(refuse(splices.error()));
        patch.splices += *splices;
        if (!splices->isEmpty())
            patch.ids.append({record, draft.world().idOf({id, record})});
    }
    draft.apply(patch.splices.isEmpty() ? Edit() : Edit{patch});
}

} // namespace

TakenRefs::TakenRefs(const World &world, DocumentId id)
{
    const Zone &zone = zoneOf(world[id]);
    for (int record = 0; record < zone.size(); ++record)
        take(zone[record].ref);
    for (const QString &ref : zone.index()->missing)
        take(ref);
    const QString zoneId = values::keyword(zone.id());
    for (const DocumentId other : zonesBeside(world, id)) {
        const Zone &near = zoneOf(world[other]);
        for (int record = 0; record < near.size(); ++record) {
            if (other != id && !near.has(record, u"ZoneLinks"))
                continue;
            for (const Exit &exit : near.exits(record)) {
                if (exit.isZoneLink ? exit.zone == zoneId : other == id)
                    take(exit.ref);
            }
        }
    }
}

bool TakenRefs::take(const QString &ref)
{
    if (ref.isEmpty() || m_refs.contains(ref))
        return false;
    m_refs.insert(ref);
    const NumberedRef parts = splitRef(ref);
    m_highest[parts.stem] = std::max(m_highest.value(parts.stem), parts.number);
    return true;
}

QString TakenRefs::takeNext(const QString &like)
{
    const QString stem = splitRef(like).stem;
    qint64 number = std::max<qint64>(m_highest.value(stem), contains(stem) ? 1 : 0) + 1;
    while (!take(stem + QString::number(number)))
        ++number;
    return stem + QString::number(number);
}

void giveRefs(Draft &draft, DocumentId id, const QMap<int, QString> &refs)
{
    respellUses(draft, id, refs);
    writeRefs(draft, id, refs);
}

Result<Edit> renameRecord(const World &world, RecordAddress id, const QString &newRef, Uses uses)
{
    const Zone &zone = zoneOf(world[id.document]);
    if (zone.jar()[id.record].value(keyField).trimmed() == newRef)
        return Edit();
    if (const auto checked = checkRef(world, id, newRef); !checked)
        return refuse(checked.error());
    // Links are upper-cased by the game and a zone's Ref is not, so only an upper-case one can be linked to.
    const bool isHeader = world[id.document].isZone() && zone[id.record].kind == RecordKind::Header;
    const QString written = isHeader ? values::keyword(newRef) : newRef;
    // The uses of a Ref that several records share are listed under the last of them.
    const int named = isHeader ? id.record : std::max(id.record, zone.find(zone[id.record].ref));
    Draft draft(world);
    if (uses == Uses::Follow)
        respellUses(draft, id.document, {{named, written}});
    writeRefs(draft, id.document, {{id.record, written}});
    return draft.result();
}

Result<transfer::Plan> renumberRecords(const World &world, DocumentId id, const QList<int> &records,
                                       const QString &firstRef)
{
    NumberedRef next = splitRef(firstRef);
    if (next.digits == 0 || !isWellSpelt(firstRef))
        return refuse(Tr::tr("Give a Ref that ends in a number, such as L10, of letters, digits, _ and -."));
    const Zone &zone = zoneOf(world[id]);
    const QSet<int> chosen(records.begin(), records.end());
    TakenRefs taken(world, id);
    for (const int record : records) {
        if (std::ranges::all_of(zone.findAll(zone[record].ref),
                                [&](int one) { return chosen.contains(one); }))
            taken.release(zone[record].ref);
    }
    QMap<int, QString> refs;
    QStringList skipped;
    for (const int record : records) {
        const auto ref = [&] {
            return next.stem + QString::number(next.number).rightJustified(next.digits, u'0');
        };
        for (; !taken.take(values::keyword(ref())); ++next.number)
            skipped.append(ref());
        refs.insert(record, ref());
        ++next.number;
    }

    Draft draft(world);
    giveRefs(draft, id, refs);
    return draft.result().transform([&](const Edit &edit) {
        transfer::Plan plan{edit};
        for (const int record : records)
            plan.arrivals.append(
                {world.idOf({id, record}), zone[record].ref, outlineOf(draft.world(), {id, record})});
        if (!skipped.isEmpty())
            plan.notes.append(Tr::tr("These are in use, and are stepped over: %1.").arg(someOf(skipped)));
        return plan;
    });
}

} // namespace wj::wolfmud
