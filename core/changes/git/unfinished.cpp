#include "core/changes/git/unfinished.h"

#include "core/changes/git/operation.h"
#include "core/changes/markers.h"
#include "core/changes/merge/merge.h"

#include <QDir>

namespace wj::git {
namespace {

using changes::Side;
using changes::stateAt;

/// Takes one side of every conflict. The error names the file.
Result<Unfinished> unmarked(const World &world)
{
    Unfinished unfinished;
    Versions<Files> files;
    for (DocumentId id = 0; id < world.size(); ++id) {
        if (!world[id].isVersioned() || !conflictMarkerIn(world[id].bytes()))
            continue;
        const Result<changes::Unmarked> split = changes::splitAtMarkers(world[id].bytes());
        if (!split)
            return refuse(world.relativePath(id) + u':' + split.error());
        const QString &path = world[id].path();
        files.base.insert(path, split->texts.base);
        files.ours.insert(path, split->texts.ours);
        files.theirs.insert(path, split->texts.theirs);
        unfinished.choices.doubtsBase |= !split->hasBase;
        unfinished.paths.append(path);
    }
    unfinished.worlds = worldsOf(world, files);
    return unfinished;
}

/// As git does without a driver.
FileState mergedByLines(const Versions<FileState> &states)
{
    if (const auto agreed = states.agreed())
        return *agreed;
    if (!states.ours || !states.theirs)
        return states.ours ? states.ours : states.theirs;
    return mergeTextFiles(states.mapped([](const FileState &one) { return one.value_or(QByteArray()); }))
        .bytes;
}

/// What git put on the disk as it stopped. `right` is what it should have.
Files leftByGit(Reader &reader, const Operation &operation, const Versions<Files> &files,
                const QStringList &unmerged, const World &right)
{
    const Result<Files> recorded = reader.filesAt(u"AUTO_MERGE"_s);
    // These merge into the index, whose changes are in no commit. They must count as made by hand.
    const bool mayHoldMore = operation.kind == Operation::Stash || operation.kind == Operation::Unrecorded;
    Files left = files.base;
    for (auto [path, state] : left.asKeyValueRange()) {
        const bool isRecorded =
            recorded
            && (!mayHoldMore || unmerged.contains(path) || recorded->value(path) == stateAt(right, path));
        state = isRecorded ? recorded->value(path) : mergedByLines(statesOf(files, path));
    }
    return left;
}

/// Makes the changes from `left` to `now` in both sides, where they cannot clash with each other.
Result<Versions<World>> withHandEdits(Versions<World> worlds, const World &now, Files left)
{
    if (changes::differingFiles(now, changes::withFiles(now, left)).isEmpty())
        return worlds;
    // Markers that cannot be read do not matter in a file that nobody has touched.
    Files unreadable;
    for (auto [path, state] : left.asKeyValueRange()) {
        if (state && !changes::splitAtMarkers(*state)) {
            if (state == stateAt(now, path))
                unreadable.insert(path, stateAt(worlds.base, path));
            state = stateAt(worlds.base, path);
        }
    }
    const Result<Unfinished> before = unmarked(changes::withFiles(now, left));
    const Result<Unfinished> after = unmarked(changes::withFiles(now, unreadable));
    if (!before || !after)
        return refuse(after ? before.error() : after.error());
    for (World Versions<World>::*side : {&Versions<World>::ours, &Versions<World>::theirs}) {
        worlds.*side = changes::merge({before->worlds.*side, after->worlds.*side, worlds.*side},
                                      {.preferred = Side::Ours})
                           .world;
    }
    return worlds;
}

/// A merge renumbers their records, and a caller may swap the sides so that the user's is ours. What others
/// already have must keep its numbers even then, so renumber now and leave only the clashes.
void renumberBeforehand(Unfinished &unfinished)
{
    const changes::Merge merged = changes::merge(unfinished.worlds);
    if (merged.notes.isEmpty())
        return;
    const World theirs = changes::merge(unfinished.worlds, {.preferred = Side::Theirs}).world;
    unfinished.worlds = {merged.world, merged.world, theirs};
    unfinished.choices.doubtsBase = true;
    unfinished.notes = merged.notes;
}

QString stepAfter(Operation::Kind kind)
{
    const QString step = Tr::tr("Run “%1” to finish.");
    switch (kind) {
    case Operation::Rebase:
        return step.arg(u"git rebase --continue");
    case Operation::CherryPick:
        return step.arg(u"git cherry-pick --continue");
    case Operation::Revert:
        return step.arg(u"git revert --continue");
    case Operation::Stash:
        return Tr::tr("Git has kept the stash. Run “%1” once you no longer need it.").arg(u"git stash drop");
    default:
        return step.arg(u"git commit");
    }
}

/// Nothing if git does not say what it is merging.
Result<std::optional<Unfinished>> fromCommits(Reader &reader, const Index &index, const QStringList &unmerged)
{
    const World &world = reader.world();
    const std::optional<Operation> operation = operationBehind(reader.repository(), index.unmerged);
    Result<Tree> ours = reader.repository().tree(u"HEAD"_s);
    if (!operation || !ours)
        return std::nullopt;
    for (const auto &[path, entry] : index.unmerged.ours.asKeyValueRange()) {
        if (operation->kind == Operation::Stash || operation->kind == Operation::Unrecorded)
            ours->insert(path, entry);
    }
    const Result<Versions<Files>> files = versionsOf(reader, *operation, *ours);
    if (!files)
        return std::nullopt;
    const Versions<World> committed = worldsOf(world, *files);
    const World right = changes::merge(committed).world;
    const Files left = leftByGit(reader, *operation, *files, unmerged, right);
    const Result<Versions<World>> worlds = withHandEdits(committed, world, left);
    if (!worlds)
        return refuse(worlds.error());
    const bool isReplayed = operation->kind == Operation::Rebase || operation->kind == Operation::Stash;
    Unfinished unfinished{.worlds = *worlds,
                          .mine = isReplayed ? Side::Theirs : Side::Ours,
                          .paths = unmerged,
                          .folder = reader.repository().folder(),
                          .nextStep = stepAfter(operation->kind)};
    for (const auto &[path, state] : left.asKeyValueRange()) {
        const Versions<FileState> states = statesOf(*files, path);
        // Uncommitted work in a file that the merge leaves alone stays uncommitted.
        const bool isUntouched = state == stateAt(world, path);
        if (states.theirs != states.base || state != stateAt(right, path)
            || (states.ours != states.base && isUntouched))
            unfinished.paths.append(path);
    }
    unfinished.paths.removeDuplicates();
    if (isReplayed)
        renumberBeforehand(unfinished);
    return unfinished;
}

bool changesAnything(const World &world, const Unfinished &unfinished)
{
    const changes::Merge merged = changes::merge(unfinished.worlds, unfinished.choices);
    return !merged.clashes.isEmpty() || !changes::differingFiles(world, merged.world).isEmpty();
}

} // namespace

Result<std::optional<Unfinished>> unfinishedMerge(const World &world)
{
    QString waitingFolder;
    for (const Repository &repository : Repository::around(world)) {
        const Index index = repository.index();
        QStringList unmerged = index.unmergedPaths();
        // With no conflict, a merge that is not committed yet may still be wrong, unless it has been settled.
        if (unmerged.isEmpty()
            && (!operationBehind(repository, {})
                || !repository.entries({u"ls-files"_s, u"-z"_s, u"--resolve-undo"_s}).isEmpty()))
            continue;
        Reader reader(repository, world, Reader::Endings::AsCheckedOut);
        unmerged.removeIf([&](const QString &path) { return !reader.mayBeOfWorld(path); });
        auto whole = fromCommits(reader, index, unmerged);
        if (!whole || (*whole && (!unmerged.isEmpty() || changesAnything(world, **whole))))
            return whole;
        if (!unmerged.isEmpty())
            waitingFolder = repository.folder();
    }
    return unmarked(world).transform([&](Unfinished marked) {
        marked.folder = waitingFolder;
        return marked.paths.isEmpty() ? std::nullopt : std::optional(std::move(marked));
    });
}

Result<void> markResolved(const World &world, const Unfinished &unfinished)
{
    const Repository repository(unfinished.folder);
    if (unfinished.folder.isEmpty()
        || (repository.index().unmergedPaths().isEmpty() && !operationBehind(repository, {})))
        return {};
    QByteArray names;
    for (const QString &path : unfinished.paths) {
        const QString name = QDir(unfinished.folder).relativeFilePath(path);
        const DocumentId id = world.find(path);
        if (id >= 0
            && (world[id].isModified() || world[id].isBehindDisk() || conflictMarkerIn(world[id].bytes())))
            return refuse(Tr::tr("%1 is not settled and saved yet.").arg(name));
        if (!name.startsWith(u"../"))
            names += QFile::encodeName(name) + '\0';
    }
    return repository.run({u"update-index"_s, u"--add"_s, u"--remove"_s, u"-z"_s, u"--stdin"_s}, names)
        .transform([](const QByteArray &) {});
}

} // namespace wj::git
