#include "app/cli/merging.h"
#include "core/changes/merge/unsettled.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/clash_jar.h"
#include "core/world/text_fault.h"

#include <QDir>

namespace wj::cli {
namespace {

/// By their paths from `folder`, without what git and Worldjar keep for themselves.
QStringList otherFilesIn(const World &world, const QString &folder)
{
    const QDir top(QFileInfo(folder).absoluteFilePath());
    QStringList names;
    for (const QString &path : foreignFilesIn(world, top.absolutePath())) {
        const QString name = top.relativeFilePath(path);
        if (!name.split(u'/').contains(u".git") && !name.contains(u".worldjar/cache/"))
            names.append(name);
    }
    return names;
}

/// Names those that their side changed, and that ours does not have just so.
void warnOfOtherFiles(const Versions<World> &worlds, const Versions<QString> &folders)
{
    QStringList names = otherFilesIn(worlds.base, folders.base) + otherFilesIn(worlds.theirs, folders.theirs);
    names.sort();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names)) {
        const Versions<FileState> states = folders.mapped([&](const QString &folder) {
            const auto bytes = readFile(QDir(folder).filePath(name), limits::fileBytes);
            return bytes ? FileState(*bytes) : std::nullopt;
        });
        if (states.theirs != states.base && states.theirs != states.ours)
            warn(Tr::tr("%1: theirs differs, but it is not one of the world’s files, so it was left alone.")
                     .arg(name));
    }
}

/// Another folder's world, as a version of this one.
Result<World> asVersionOf(const World &ours, World other)
{
    for (DocumentId id = 0; id < other.size(); ++id) {
        if (const auto fault = textFault(other[id]); fault && !fault->encoding && other[id].isVersioned())
            return refuse(describeFault(other[id].path(), other[id], *fault));
    }
    other.setRoot(ours.root());
    return changes::withFiles(ours, changes::differingFiles(ours, other));
}

/// The same command again goes on with the merge that it began.
Result<changes::Outcome> outcomeOf(const Versions<World> &worlds, const QString &other,
                                   const changes::Choices &choices)
{
    const auto isSame = [](const World &kept, const World &given) {
        changes::Files files = changes::differingFiles(kept, given);
        files.remove(given.settingsPath(clashJarName));
        return files.isEmpty();
    };
    return changes::unsettledIn(worlds.ours).and_then([&](const QList<changes::Unsettled> &open) {
        for (const changes::Unsettled &one : open) {
            if (choices.preferred && isSame(one.worlds.base, worlds.base)
                && isSame(one.worlds.theirs, worlds.theirs))
                return changes::settle(worlds.ours, {one.name}, *choices.preferred, open);
        }
        return changes::mergeInto(worlds.ours, worlds, other, choices, open);
    });
}

} // namespace

Status mergeFolders(const Versions<QString> &folders, const changes::Choices &choices)
{
    const auto opened =
        folders.mapped([&](const QString &folder) { return openWhole(gameAt(folders.ours), folder); });
    if (!opened.ours)
        return fail(opened.ours.error());
    World world = *opened.ours;
    const auto versions = opened.mapped([&](const Result<World> &one) {
        return one.and_then([&](const World &other) { return asVersionOf(world, other); });
    });
    for (const Result<World> *version : {&versions.base, &versions.ours, &versions.theirs}) {
        if (!*version)
            return fail(version->error());
    }
    const auto outcome = outcomeOf({*versions.base, world, *versions.theirs},
                                   QDir(QDir(folders.theirs).absolutePath()).dirName(), choices);
    if (!outcome)
        return fail(outcome.error());
    warnOfOtherFiles({*opened.base, world, *opened.theirs}, folders);
    if (const Edit edit = changes::editTo(world, *outcome); commit(world, edit, folders.ours) != Done)
        return Refused;
    std::ranges::for_each(outcome->merged.notes, [](const QString &note) { print(note); });
    return outcome->merged.clashes.isEmpty() ? Done : failWithClashes(world, outcome->merged.clashes);
}

} // namespace wj::cli
