#include "core/changes/merge/merge.h"

#include "core/changes/maps/merge_maps.h"
#include "core/changes/records/carrying.h"
#include "core/changes/records/identities.h"
#include "core/changes/records/moves.h"
#include "core/changes/records/renamed_files.h"

namespace wj::changes {
namespace {

World mergeEachFile(const Versions<World> &worlds, Arbiter &arbiter)
{
    std::deque<FileTree> trees;
    // A file that both changed alike may still hold half of a move.
    Files files = differingFiles(worlds.base, worlds.ours);
    files.insert(differingFiles(worlds.base, worlds.theirs));
    files.removeIf([&](const auto &file) {
        return !stateAt(worlds.ours, file.key()) && !stateAt(worlds.theirs, file.key());
    });
    for (const QString &path : files.keys())
        trees.emplace_back(worlds, path, arbiter);
    settleMoves(trees, arbiter);
    for (const FileTree &tree : trees)
        files[tree.path()] = tree.merged(arbiter);
    return withFiles(worlds.ours, files);
}

} // namespace

Merge merge(const Versions<World> &versions, const Choices &choices)
{
    if (differingFiles(versions.ours, versions.theirs).isEmpty())
        return {versions.ours};
    if (!choices.doubtsBase && differingFiles(versions.base, versions.theirs).isEmpty())
        return {versions.ours};
    if (!choices.doubtsBase && differingFiles(versions.base, versions.ours).isEmpty())
        return {versions.theirs};

    Arbiter arbiter(choices);
    Versions<World> worlds = versions;
    alignPaths(worlds, arbiter);
    mergeMaps(worlds, arbiter);
    alignRecords(worlds, arbiter);
    const World merged = rulesOf(worlds.ours).mergeWith(worlds, [&](const Versions<World> &aligned) {
        return mergeEachFile(aligned, arbiter);
    });
    for (Clash &clash : arbiter.clashes()) {
        const RecordAddress own = worlds.ours.locate(clash.ownRecord);
        if (!own.isValid())
            continue;
        clash.path = worlds.ours[own.document].path();
        const QString key = worlds.ours[own.document].records().key(own.record);
        clash.record = merged[own.document].records().findAll(key).value(0, -1);
    }
    return {merged, arbiter.clashes(), arbiter.notes()};
}

World withKeysAsIn(const World &earlier, const World &world, const QStringList &untouched)
{
    const Matching matching(earlier, world);
    Keys keys;
    QList<RecordId> displaced;
    for (const Candidate &old : matching.oldRecords()) {
        if (matching.isDoubtful(old.address))
            return world;
        const Document &file = earlier[old.address.document];
        const auto isRenumbered = [&](int record) {
            return matching.originOf({world.find(file.path()), record}).isValid();
        };
        if (const RecordAddress now = matching.partnerOf(old.address); now.isValid())
            keys.emplaceBack(earlier.idOf(old.address), writtenKey(world, now));
        else if (stateAt(world, file.path())
                 && std::ranges::any_of(
                     world[world.find(file.path())].records().findAll(file.records().key(old.address.record)),
                     isRenumbered))
            displaced.append(earlier.idOf(old.address));
    }
    // The uses first follow the program's keys, so that going back is a merge like any other.
    World followed = earlier;
    carryRemoval(followed, displaced, transfer::WaysIn::Removed);
    if (!carryKeys(followed, keys))
        return world;
    Files stale = differingFiles(earlier, followed);
    stale.removeIf([&](const auto &file) { return !untouched.contains(file.key()); });
    if (stale.isEmpty())
        return world;
    const Merge back = merge({followed, earlier, withFiles(world, stale)});
    return back.clashes.isEmpty() ? back.world : world;
}

Edit editTo(World &world, const Merge &merged)
{
    return editTo(world, differingFiles(world, merged.world));
}

} // namespace wj::changes
