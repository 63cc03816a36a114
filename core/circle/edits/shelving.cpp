#include "core/circle/edits/shelving.h"

#include "core/circle/edits/indexes.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/templates.h"
#include "core/circle/files/mentions.h"
#include "core/circle/world/claims.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"

#include <numeric>

namespace wj::circle {

namespace {

/// `order` has the newcomers as they are to follow each other, and `places` the record that each goes ahead
/// of.
QList<RecordId> insertAhead(Draft &draft, DocumentId id, const QList<Newcomer> &newcomers,
                            const QList<int> &order, const QList<int> &places)
{
    if (newcomers.isEmpty() || draft.isRefused())
        return {};
    const WorldFile file = fileOf(draft.world(), id);
    Patches patches(draft.world());
    NamedIds kept;
    for (int count = 0; count < order.size(); ++count) {
        const Newcomer &newcomer = newcomers[order[count]];
        const qsizetype offset =
            places[count] < file.size() ? file.range(places[count]).begin : file.reading().end;
        if (newcomer.keepsLineEndings)
            patches.add(id, {insertLines(draft.world()[id].bytes(), offset, newcomer.bytes)});
        else
            patches.insert(id, offset, newcomer.bytes);
        if (newcomer.id != RecordId::None)
            kept.append({places[count] + count, newcomer.id});
    }
    Edit edit = patches.edit();
    edit.first().ids = kept;
    draft.apply(edit);
    if (fileOf(draft.world(), id).size() != file.size() + newcomers.size()) {
        draft.apply(refuse(Tr::tr("Mend the errors in %1 first.").arg(draft.world()[id].fileName())));
        return {};
    }
    QList<RecordId> ids(order.size());
    for (int count = 0; count < order.size(); ++count)
        ids[order[count]] = draft.world().idOf({id, places[count] + count});
    return ids;
}

QList<int> countingTo(qsizetype size)
{
    QList<int> numbers(size);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

} // namespace

Result<DocumentId> shelfFor(const World &world, DocumentId zone, Kind kind)
{
    const DocumentId file = world[zone].isZone() ? siblingOf(world, zone, kind) : -1;
    if (file < 0 || (kind == Kind::Zone && fileOf(world, file).size() == 0))
        return refuse(Tr::tr("Open a zone of a whole world first, as this record belongs in another file."));
    return file;
}

QList<int> vacantVnums(const World &world, const ZoneRange &range, Kind kind)
{
    const Catalog &catalog = catalogOf(world);
    QSet<int> named;
    for (const Use &use : usesOf(world, kind, [&](int vnum) { return range.contains(vnum); }))
        named.insert(vnumIn(*use.cell));
    QList<int> vacant;
    // Zero stands for none in an exit or a key.
    for (int vnum = std::max(range.bottom, 1); vnum <= std::min(range.top, grammarOf(world)->highestVnum());
         ++vnum) {
        // Where ranges overlap, a room joins the earlier zone.
        const ZoneRange *owner = kind == Kind::Room ? catalog.zoneOf(vnum) : nullptr;
        if (!named.contains(vnum) && !claimOn(kind, vnum) && !catalog.find(kind, vnum).isValid()
            && (!owner || owner->number == range.number))
            vacant.append(vnum);
    }
    return vacant;
}

Result<QList<int>> chooseVnums(const QList<int> &vacant, qsizetype count, const ZoneRange &range, Kind kind)
{
    if (vacant.size() < count)
        return refuse(
            Tr::tr("Zone %1 has room for %2 more in its .%3 file, and this takes %4. Widen the zone’s "
                   "range, or choose another zone.")
                .arg(range.number)
                .arg(vacant.size())
                .arg(folderOf(kind))
                .arg(count));
    for (qsizetype first = 0; count > 0 && first + count <= vacant.size(); ++first) {
        if (vacant[first + count - 1] - vacant[first] == count - 1)
            return vacant.sliced(first, count);
    }
    return vacant.first(count);
}

QByteArray withNumbers(const Record &record,
                       const std::function<std::optional<int>(const Cell &)> &renumbered)
{
    const qsizetype begin = record.range().begin;
    Splices splices;
    for (const Cell &cell : cellsAndMentions(record)) {
        if (const std::optional<int> number = renumbered(cell); number && *number != cell.value)
            splices.append({{cell.begin - begin, cell.end - begin}, QByteArray::number(*number)});
    }
    QByteArray bytes = record.range().in(record.bytes()).toByteArray();
    applySplices(bytes, splices);
    return bytes.endsWith('\n') ? bytes : bytes + '\n';
}

QList<RecordId> shelve(Draft &draft, DocumentId file, const QList<Newcomer> &newcomers)
{
    if (!draft.world()[file].exists()) {
        draft.apply(file, Splices{{{}, emptyFileBytes(draft.world(), file)}});
        draft.apply(listFile(draft.world(), file));
    }
    QList<int> order = countingTo(newcomers.size());
    std::ranges::stable_sort(order, {}, [&](int one) { return newcomers[one].vnum; });
    const WorldFile &records = fileOf(draft.world(), file);
    QList<int> places(order.size());
    int place = records.size();
    for (qsizetype count = order.size() - 1; count >= 0; --count) {
        while (place > 0 && records[place - 1].vnum() > newcomers[order[count]].vnum)
            --place;
        places[count] = place;
    }
    return insertAhead(draft, file, newcomers, order, places);
}

QList<RecordId> appendResets(Draft &draft, DocumentId zone, const QList<Newcomer> &resets)
{
    return insertAhead(draft, zone, resets, countingTo(resets.size()),
                       QList<int>(resets.size(), fileOf(draft.world(), zone).size()));
}

} // namespace wj::circle
