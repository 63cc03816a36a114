#include "core/changes/review/relocations.h"

#include "core/changes/records/carrying.h"
#include "core/changes/versions.h"
#include "core/world/rooms.h"

namespace wj::review {

Relocations relocationsIn(const changes::Matching &matching)
{
    const auto whereabouts = [](const World &world, RecordAddress record) {
        return Whereabouts{world[record.document].path(), record.record, changes::writtenKey(world, record)};
    };
    Relocations found;
    for (const changes::Candidate &old : matching.oldRecords()) {
        const RecordAddress now = matching.partnerOf(old.address);
        if (!now.isValid() || matching.isDoubtful(old.address))
            continue;
        const Document &from = matching.before()[old.address.document];
        const Document &to = matching.after()[now.document];
        if (from.path() != to.path()
            || from.records().key(old.address.record) != to.records().key(now.record))
            found.append({whereabouts(matching.before(), old.address), whereabouts(matching.after(), now)});
    }
    return found;
}

auto chainOf(const World &world, const Relocation &relocation, const Relocations &all) -> transfer::Plan
{
    QHash<QString, const Relocation *> takers;
    for (const Relocation &one : all) {
        if (!one.isMove() && one.now.path == relocation.was.path && one != relocation)
            takers.insert(one.now.key.toUpper(), &one);
    }
    transfer::Plan chain;
    for (const Relocation *next = &relocation; next; next = takers.take(next->was.key.toUpper())) {
        const RecordAddress record{world.find(next->now.path), next->now.record};
        chain.arrivals.append({world.idOf(record), next->now.key, outlineOf(world, record)});
        chain.arrivals.last().outline.key = next->was.key;
    }
    if (chain.arrivals.size() > 1)
        chain.notes = {Tr::tr("Each of these has the key that the one above it had, so they can only go back "
                              "together. Their uses follow.")};
    return chain;
}

Result<Edit> takeBack(const World &world, const Relocation &relocation, const Relocations &all)
{
    const DocumentId home = world.find(relocation.was.path);
    if (!changes::stateAt(world, relocation.was.path))
        return refuse(Tr::tr("Bring back %1 first.").arg(relocation.was.path.section(u'/', -1)));
    const QList<transfer::Arrival> chain = chainOf(world, relocation, all).arrivals;
    Draft draft(world);
    if (relocation.isMove())
        draft.apply(
            transfer::move(world, {world.locate(chain.first().id)}, {home}).transform(transfer::editIn));
    if (draft.isRefused())
        return draft.result();
    const World &now = draft.world();
    QList<transfer::NewKey> keys;
    for (const transfer::Arrival &link : chain)
        keys.append({now.locate(link.id), link.outline.key});
    if (const RecordAddress holder{home, now[home].records().findAll(keys.last().key).value(0, -1)};
        holder.isValid() && !std::ranges::contains(keys, holder, &transfer::NewKey::record))
        return refuse(Tr::tr("%1 has that key now. Revert or rename it first.").arg(titleOf(now, holder)));
    draft.apply(transfer::rekey(now, keys));
    return draft.result();
}

} // namespace wj::review
