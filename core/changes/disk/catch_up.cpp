#include "core/changes/disk/catch_up.h"

#include "core/world/clash_jar.h"

#include <ranges>

namespace wj::changes {
namespace {

template <typename Test>
bool anyDocument(const World &world, Test test)
{
    return std::ranges::any_of(std::views::iota(0, world.size()),
                               [&](DocumentId id) { return std::invoke(test, world[id]); });
}

bool hasMarkers(const FileState &state)
{
    return state && conflictMarkerIn(*state);
}

/// Unlike a merge, it counts the jar of clashes.
QStringList changedPaths(const World &world, const World &other)
{
    QStringList paths = differingFiles(world, other).keys();
    const QString jar = world.settingsPath(clashJarName);
    if (stateAt(world, jar) != stateAt(other, jar))
        paths.append(jar);
    return paths;
}

/// The world that the unsaved work began from.
World startOf(const World &world, const Reading &reading)
{
    World saved = worldAs(world, &Document::savedBytes);
    const bool stillHolds = std::ranges::all_of(reading.written.keys(), [&](const QString &path) {
        return isSameState(stateAt(saved, path), reading.written[path]);
    });
    return stillHolds ? withFiles(saved, reading.meant) : saved;
}

bool isPlain(const Versions<World> &worlds, const Merge &merged)
{
    const auto isOneSides = [&](const QString &path) {
        return worlds.mapped([&](const World &world) { return stateAt(world, path); }).agreed()
               == std::optional(stateAt(merged.world, path));
    };
    Files files = differingFiles(worlds.ours, worlds.theirs);
    files.insert(differingFiles(worlds.ours, merged.world));
    return merged.clashes.isEmpty() && std::ranges::all_of(files.keys(), isOneSides);
}

/// What cannot be merged keeps its markers, of which the checks tell. Its clashes are in the world's jar.
Merge finished(const World &world, std::optional<git::Unfinished> unfinished)
{
    if (!unfinished)
        return {world};
    if (unfinished->mine == Side::Theirs)
        std::swap(unfinished->worlds.ours, unfinished->worlds.theirs);
    const auto outcome =
        mergeInto(world, unfinished->worlds, Tr::tr("the other branch"), unfinished->choices);
    return outcome ? Merge{worldAfter(*outcome), {}, unfinished->notes + outcome->merged.notes}
                   : Merge{world};
}

} // namespace

World worldAs(const World &world, const FileState &(Document::*version)() const)
{
    Files files;
    for (DocumentId id = 0; id < world.size(); ++id) {
        if (const FileState &state = (world[id].*version)(); !isSameState(state, world[id].state()))
            files.insert(world[id].path(), state);
    }
    return withFiles(world, files);
}

World withMarkersMerged(const World &world)
{
    return finished(world, git::unfinishedMerge(world).value_or(std::nullopt)).world;
}

bool needsCatchingUp(const World &world)
{
    return anyDocument(world, &Document::isBehindDisk);
}

bool needsOnlyReloading(const World &world)
{
    return !anyDocument(world, [](const Document &document) {
        return (document.isModified() && !isSameState(document.state(), document.bytesOnDisk()))
               || (document.isBehindDisk() && hasMarkers(document.bytesOnDisk()));
    });
}

Result<CatchUp> catchUp(const World &world, const Reading &reading, const Choices &choices,
                        const QList<Unsettled> &known)
{
    const World disk = worldAs(world, &Document::bytesOnDisk);
    const auto unfinished = git::unfinishedMerge(disk).value_or(std::nullopt);
    const Merge gits = finished(disk, unfinished);
    const Versions<World> worlds{startOf(world, reading), world, gits.world};
    return mergeInto(world, worlds, Tr::tr("the other program"), choices, known)
        .transform([&](const Outcome &outcome) {
            CatchUp made{outcome, {.unfinished = unfinished}, isPlain(worlds, outcome.merged)};
            made.outcome.merged.notes = gits.notes + outcome.merged.notes;
            for (const QString &path : changedPaths(disk, worlds.theirs)) {
                made.reading.written.insert(path, stateAt(disk, path));
                made.reading.meant.insert(path, stateAt(worlds.theirs, path));
            }
            return made;
        });
}

} // namespace wj::changes
