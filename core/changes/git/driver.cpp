#include "core/changes/git/driver.h"

#include "core/changes/git/operation.h"
#include "core/changes/markers.h"
#include "core/changes/merge/merge.h"
#include "core/changes/rules.h"
#include "core/edits/cell_rows.h"
#include "core/text/lists.h"

#include <QDir>

#include <ranges>

namespace wj::git {
namespace {

using changes::stateAt;

/// One merge, with each side taken in turn wherever they clash.
struct BothWays
{
    BothWays(const Versions<World> &worlds, const changes::Choices &choices)
        : merged(changes::merge(worlds, choices)),
          theirs(merged.clashes.isEmpty()
                     ? merged.world
                     : changes::merge(worlds, {.preferred = changes::Side::Theirs}).world)
    {
    }

    FileMerge file(const QString &path) const
    {
        FileMerge result{changes::withMarkers(stateAt(merged.world, path).value_or(QByteArray()),
                                              stateAt(theirs, path).value_or(QByteArray())),
                         merged.clashes, merged.notes};
        result.clashes.removeIf([&](const changes::Clash &clash) { return clash.path != path; });
        if (result.file.conflicts == 0 && !result.clashes.isEmpty())
            result.file = changes::withNotice(result.file, u"ours"_s);
        return result;
    }

    /// The files that git would take from one side without asking, and so get wrong.
    QStringList wrongIfUnasked(const Versions<Files> &files) const
    {
        QStringList paths = files.base.keys();
        paths.removeIf([&](const QString &path) {
            const std::optional<FileState> taken = statesOf(files, path).agreed();
            return !taken || (*taken == stateAt(merged.world, path) && *taken == stateAt(theirs, path));
        });
        return paths;
    }

    changes::Merge merged;
    World theirs;
};

QString someNames(const World &world, QStringList paths)
{
    for (QString &path : paths)
        path = QDir(world.root()).relativeFilePath(path);
    return someOf(paths);
}

FileMerge doubted(FileMerge result, const QString &doubt)
{
    result.doubt = doubt;
    result.file = changes::withNotice(result.file, doubt);
    return result;
}

using UseCounts = QMap<changes::Mention, int>;

UseCounts outwardUses(const World &world, const QString &path)
{
    UseCounts uses;
    if (const DocumentId id = world.find(path); id >= 0 && world[id].isZone()) {
        for (const changes::Mention &use : changes::rulesOf(world, id).outwardMentions(world, id))
            ++uses[use];
    }
    return uses;
}

/// What `one` stopped naming somewhere and `other` started to. Only its own file could tell whether it still
/// has that name.
QStringList namesInDoubt(const UseCounts &base, const UseCounts &one, const UseCounts &other)
{
    QHash<QString, int> growth;
    for (const auto &[use, count] : one.asKeyValueRange())
        growth[use.name] += count;
    QSet<int> shaken; // in the others, a use can only have got new neighbours
    for (const auto &[use, count] : base.asKeyValueRange()) {
        growth[use.name] -= count;
        if (growth[use.name] < 0 || use.family < 0)
            shaken.insert(use.family);
    }
    QSet<QString> dropped;
    for (const auto &[use, count] : base.asKeyValueRange()) {
        if (one.value(use) < count && shaken.contains(use.family))
            dropped.insert(use.name);
    }
    QStringList names;
    for (const auto &[use, count] : other.asKeyValueRange()) {
        if (count > base.value(use) && count > one.value(use) && dropped.contains(use.name))
            names.append(use.name);
    }
    return names;
}

/// The cells that `other` newly names in Cell rows, if `one` has moved any: the map may have moved under
/// them.
QStringList cellsInDoubt(const rows::Book &base, const rows::Book &one, const rows::Book &other)
{
    const auto placesOf = [](const rows::Row &row) {
        return QStringList{row.ref, rows::placeText(row.position), row.values[rows::Row::Segue]};
    };
    const QSet<QStringList> old = mapped<QSet>(base.rows, placesOf);
    const QSet<QStringList> ones = mapped<QSet>(one.rows, placesOf) - old;
    const QSet<QString> refs = base.refs();
    if (std::ranges::none_of(ones, [&](const QStringList &places) { return refs.contains(places[0]); }))
        return {};
    QStringList cells = mapped(mapped<QSet>(other.rows, placesOf) - old - ones,
                               [](const QStringList &places) { return places[1]; });
    cells.sort();
    return cells;
}

Tree treeOf(const Repository &repository, const QString &path, const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return {};
    const QStringList names = repository.lines({u"hash-object"_s, u"--no-filters"_s, u"--stdin"_s}, bytes);
    return {{path, {names.value(0).toLatin1()}}};
}

Result<Versions<Files>> versionsBeingMerged(const World &world, const QString &path,
                                            const Versions<QByteArray> &files)
{
    for (const Repository &repository : Repository::around(world) | std::views::reverse) {
        if (!path.startsWith(repository.folder() + u'/'))
            continue;
        const auto operation = operationBehind(repository, files.mapped([&](const QByteArray &bytes) {
            return treeOf(repository, path, bytes);
        }));
        if (!operation)
            break;
        // Git writes nothing until every file is merged, so the index is still our side.
        Reader reader(repository, world, Reader::Endings::AsCommitted);
        return versionsOf(reader, *operation, repository.index().settled);
    }
    return refuse({});
}

} // namespace

std::optional<FileMerge> mergeInWorld(const World &world, const QString &path,
                                      const Versions<QByteArray> &files, const changes::Choices &choices)
{
    const Result<Versions<Files>> versions = versionsBeingMerged(world, path, files);
    if (!versions || !versions->ours.contains(path) || !std::ranges::contains(versions->ours, files.ours))
        return std::nullopt;
    const BothWays both(worldsOf(world, *versions), choices);
    QStringList others = both.wrongIfUnasked(*versions);
    others.removeOne(path); // as when one side renamed it
    FileMerge result = both.file(path);
    if (!stateAt(both.merged.world, path) && !stateAt(both.theirs, path)) {
        result.file = changes::withMarkers(files.ours, files.theirs);
        others.append(path);
    }
    if (others.isEmpty())
        return result;
    return doubted(result,
                   Tr::tr("Open the world in Worldjar to finish this merge, which must also change %1.")
                       .arg(someNames(world, others)));
}

FileMerge mergeAlone(const World &empty, const QString &path, const Versions<QByteArray> &files,
                     const changes::Choices &choices, bool othersAreMergedToo)
{
    const Versions<World> worlds =
        files.mapped([&](const QByteArray &bytes) { return changes::withFiles(empty, {{path, bytes}}); });
    const BothWays both(worlds, choices);
    FileMerge result = both.file(path);
    const auto [base, ours, theirs] =
        worlds.mapped([&](const World &world) { return outwardUses(world, path); });
    const auto books = worlds.mapped([](const World &world) { return rows::bookOf(world); });
    const QStringList unsure = namesInDoubt(base, ours, theirs) + namesInDoubt(base, theirs, ours)
                               + cellsInDoubt(books.base, books.ours, books.theirs)
                               + cellsInDoubt(books.base, books.theirs, books.ours);
    const bool isMap = worlds.ours[worlds.ours.find(path)].isMap(); // whose notes rename nothing
    if (unsure.isEmpty() && (!othersAreMergedToo || isMap || result.notes.isEmpty()))
        return result;
    result.file = changes::withMarkers(files.ours, stateAt(both.theirs, path).value_or(QByteArray()));
    return doubted(
        result,
        unsure.isEmpty()
            ? Tr::tr("Check the other files that name these. %1").arg(result.notes.join(u' '))
            : Tr::tr("Check what one side newly names, as the other may have renumbered or moved it: %1.")
                  .arg(someOf(unsure)));
}

Result<void> rehearseRebase(const World &world, const QString &upstream, const QString &branch)
{
    for (const Repository &repository : Repository::around(world)) {
        const auto commitsOf = [&](const QStringList &options) {
            return repository.lines(
                QStringList{u"rev-list"_s} + options
                + QStringList{u"--end-of-options"_s, upstream + u"..."_s + branch, u"--"_s});
        };
        const QStringList onto = commitsOf({u"--left-only"_s, u"--topo-order"_s, u"-1"_s});
        if (onto.isEmpty())
            continue;
        Reader reader(repository, world, Reader::Endings::AsCommitted);
        Result<Files> ours = reader.filesAt(onto.first());
        for (const QString &commit :
             commitsOf(u"--right-only --cherry-pick --no-merges --topo-order --reverse"_s.split(u' '))) {
            const auto files = allOf({reader.filesAt(commit + u'^'), ours, reader.filesAt(commit)});
            if (!files)
                break;
            const BothWays both(worldsOf(world, *files), {});
            const QStringList wrong = both.wrongIfUnasked(*files);
            const auto isUnasked = [&](const QString &path) {
                return statesOf(*files, path).agreed().has_value();
            };
            if (!wrong.isEmpty() && std::ranges::all_of(files->base.keys(), isUnasked))
                return refuse(
                    Tr::tr("A rebase would get %1 wrong without stopping, as the other side has moved or "
                           "deleted what it names. Merge instead, as with “git pull --no-rebase”.")
                        .arg(someNames(world, wrong)));
            ours = statesIn(both.merged.world, files->base);
        }
    }
    return {};
}

} // namespace wj::git
