#include "core/changes/review/relocations.h"

#include "core/changes/records/carrying.h"
#include "core/changes/versions.h"
#include "core/edits/transfer.h"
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

Result<Edit> takeBack(const World &world, const Relocation &relocation, const Relocations &all)
{
    const DocumentId home = world.find(relocation.was.path);
    if (!changes::stateAt(world, relocation.was.path))
        return refuse(Tr::tr("Bring back %1 first.").arg(relocation.was.path.section(u'/', -1)));
    const auto idOf = [&](const Relocation &one) {
        return world.idOf({world.find(one.now.path), one.now.record});
    };
    Draft draft(world);
    if (relocation.isMove())
        draft.apply(transfer::move(world, {world.locate(idOf(relocation))}, {home})
                        .transform([](const transfer::Plan &plan) { return plan.edit; }));
    const World &now = draft.world();
    QList<transfer::NewKey> keys;
    for (const Relocation *next = &relocation; next && !draft.isRefused();) {
        keys.append({now.locate(idOf(*next)), next->was.key});
        const RecordAddress holder{home, now[home].records().findAll(next->was.key).value(0, -1)};
        if (!holder.isValid() || std::ranges::contains(keys, holder, &transfer::NewKey::record))
            break;
        const auto other = std::ranges::find(all, now.idOf(holder), idOf);
        if (other == all.end() || other->isMove())
            return refuse(
                Tr::tr("%1 has that key now. Revert or rename it first.").arg(titleOf(now, holder)));
        next = &*other;
    }
    draft.apply(transfer::rekey(now, keys));
    return draft.result();
}

} // namespace wj::review
