#include "core/changes/git/operation.h"

#include "core/changes/merge/merge.h"
#include "core/store/files.h"
#include "core/text/limits.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

namespace wj::git {
namespace {

/// The commits that one of git's own files names.
QStringList commitsIn(const Repository &repository, const QString &file, const QString &pattern)
{
    const auto bytes = readFile(repository.ownFile(file), limits::fileBytes);
    QStringList commits;
    for (const auto &match : QRegularExpression(pattern).globalMatch(toText(bytes.value_or(QByteArray()))))
        commits.append(match.captured(1));
    return commits;
}

/// The other heads of a merge. Until it stops, git names them only to the programs that it starts.
QStringList headsBeingMerged(const Repository &repository)
{
    const auto prefix = u"GITHEAD_"_s;
    QStringList heads;
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith(prefix))
            heads.append(name.sliced(prefix.size()));
    }
    return heads + commitsIn(repository, u"MERGE_HEAD"_s, u"(?m)^([0-9a-f]+)$"_s);
}

QList<Operation> recordedOperations(const Repository &repository)
{
    QList<Operation> all;
    const auto addPicks = [&](Operation::Kind kind, const QString &commit) {
        // For a commit that was a merge, the user chose one of its parents.
        for (const QString &parent : repository.lines({u"rev-parse"_s, u"--revs-only"_s, commit + u"^@"_s}))
            all.append(kind == Operation::Revert ? Operation{kind, commit, parent}
                                                 : Operation{kind, parent, commit});
    };
    if (const auto done =
            commitsIn(repository, u"rebase-merge/done"_s, uR"((?m)^\w+ (?:-[cC] )?([0-9a-f]{7,}))"_s);
        !done.isEmpty())
        addPicks(Operation::Rebase, done.last());
    addPicks(Operation::CherryPick, u"CHERRY_PICK_HEAD"_s);
    addPicks(Operation::Revert, u"REVERT_HEAD"_s);
    addPicks(Operation::Rebase, u"REBASE_HEAD"_s);
    if (const auto squashed = commitsIn(repository, u"SQUASH_MSG"_s, u"(?m)^commit ([0-9a-f]+)"_s);
        !squashed.isEmpty())
        all.append({Operation::Merge, {}, squashed.first()});
    QStringList stashes = repository.lines({u"rev-list"_s, u"--walk-reflogs"_s, u"-20"_s, u"refs/stash"_s});
    for (const QString &file : {u"MERGE_AUTOSTASH"_s, u"rebase-merge/autostash"_s})
        stashes += commitsIn(repository, file, u"^([0-9a-f]+)"_s);
    for (const QString &stash : std::as_const(stashes))
        all.append({Operation::Stash, stash + u'^', stash});
    return all;
}

/// Each commit that brought this content or took it away, forwards and backwards.
QList<Operation> changesOf(const Repository &repository, const QByteArray &blob)
{
    QList<Operation> all;
    for (const QString &commit : repository.lines({u"log"_s, u"--all"_s, u"-20"_s, u"--no-show-signature"_s,
                                                   u"--no-renames"_s, u"--format=%H"_s, u"--full-history"_s,
                                                   u"--find-object="_s + toText(blob), u"--"_s, u"."_s}))
        all +=
            {{Operation::Unrecorded, commit + u'^', commit}, {Operation::Unrecorded, commit, commit + u'^'}};
    return all;
}

/// Under any names, as git follows files that were renamed.
bool holdsAll(const Tree &tree, const Tree &files)
{
    return std::ranges::all_of(
        files, [&](const Entry &file) { return std::ranges::contains(tree, file.blob, &Entry::blob); });
}

bool explains(const Repository &repository, const Operation &operation, const Versions<Tree> &files)
{
    const Result<Tree> theirs = repository.tree(operation.theirs);
    if (!theirs || !holdsAll(*theirs, files.theirs))
        return false;
    const auto isDeletedAsSaid = [&](const QString &path) {
        return files.theirs.contains(path) || !theirs->contains(path);
    };
    return operation.kind == Operation::Merge
           || (std::ranges::all_of(files.base.keys(), isDeletedAsSaid)
               && holdsAll(repository.tree(operation.base).value_or(Tree()), files.base));
}

/// Where each has merged the other, there are two nearest ancestors, and git's base is the merge of those.
Result<Files> ancestorOf(Reader &reader, const QString &one, const QString &other)
{
    const QStringList bases = reader.repository().lines({u"merge-base"_s, u"--all"_s, one, other});
    if (bases.size() < 2)
        return bases.isEmpty() ? Files() : reader.filesAt(bases.first());
    return allOf({ancestorOf(reader, bases[0], bases[1]), reader.filesAt(bases[0]), reader.filesAt(bases[1])})
        .and_then([&](const Versions<Files> &files) -> Result<Files> {
            const changes::Merge merged = changes::merge(worldsOf(reader.world(), files));
            if (bases.size() > 2 || !merged.clashes.isEmpty())
                return refuse(Tr::tr("The two sides have no one version that both began from."));
            return statesIn(merged.world, files.base);
        });
}

} // namespace

std::optional<Operation> operationBehind(const Repository &repository, const Versions<Tree> &files)
{
    if (const QStringList heads = headsBeingMerged(repository); !heads.isEmpty()) {
        Operation merge{Operation::Merge, {}, heads.first()};
        if (heads.count(heads.first()) != heads.size())
            return std::nullopt;
        if (explains(repository, merge, files))
            return merge;
    }
    if (files.base.isEmpty() && files.theirs.isEmpty())
        return std::nullopt;
    for (const Operation &operation : recordedOperations(repository)) {
        if (explains(repository, operation, files))
            return operation;
    }
    QList<Operation> found =
        changesOf(repository, (files.theirs.isEmpty() ? files.base : files.theirs).first().blob);
    found.removeIf([&](const Operation &operation) { return !explains(repository, operation, files); });
    return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
}

Result<Versions<Files>> versionsOf(Reader &reader, const Operation &operation, const Tree &ours)
{
    QStringList paths = ours.keys();
    paths.removeIf([&](const QString &path) { return !reader.mayBeOfWorld(path); });
    if (reader.repository().filtersAny({paths.begin(), paths.end()}))
        return refuse(Tr::tr("Git stores this world’s files through a filter, so they cannot be read."));
    return allOf({operation.kind == Operation::Merge ? ancestorOf(reader, u"HEAD"_s, operation.theirs)
                                                     : reader.filesAt(operation.base),
                  reader.filesOf(ours), reader.filesAt(operation.theirs)});
}

Result<Versions<Files>> allOf(const Versions<Result<Files>> &read)
{
    for (const Result<Files> *version : {&read.base, &read.ours, &read.theirs}) {
        if (!*version)
            return refuse(version->error());
    }
    Versions<Files> files{*read.base, *read.ours, *read.theirs};
    for (const QString &path : files.base.keys() + files.ours.keys() + files.theirs.keys()) {
        for (Files *version : {&files.base, &files.ours, &files.theirs})
            version->insert(path, version->value(path));
    }
    return files;
}

Versions<FileState> statesOf(const Versions<Files> &files, const QString &path)
{
    return files.mapped([&](const Files &version) { return version.value(path); });
}

Files statesIn(const World &world, Files paths)
{
    for (auto [path, state] : paths.asKeyValueRange())
        state = changes::stateAt(world, path);
    return paths;
}

Versions<World> worldsOf(const World &world, const Versions<Files> &files)
{
    return files.mapped([&](const Files &version) { return changes::withFiles(world, version); });
}

} // namespace wj::git
