#include "app/cli/merging.h"
#include "core/changes/git/driver.h"
#include "core/changes/git/setup.h"
#include "core/changes/git/unfinished.h"
#include "core/changes/merge/unsettled.h"
#include "core/world/clash_jar.h"

#include <QDir>

namespace wj::cli {
namespace {

Result<World> worldNamedIn(const Call &call)
{
    const QString path = QDir::cleanPath(QFileInfo(call.arguments.value(0, u"."_s)).absoluteFilePath());
    const QString folder = QFileInfo(path).isFile() ? worldAround(path) : path;
    return openWhole(gameAt(folder), folder);
}

Status setUpGit(const Call &call)
{
    const auto news = worldNamedIn(call).and_then([](const World &world) {
        return git::setUpMerging(world, QCoreApplication::applicationDirPath() + u"/worldjar-cli"_s);
    });
    if (!news)
        return fail(news.error());
    print(news->join(u'\n'));
    return Done;
}

Status listWhatRemains(World world, const changes::Merge &merged)
{
    QStringList lines = describeClashes(world, merged.clashes);
    for (const DocumentId id : documentsOf(changes::editTo(world, merged)))
        lines.append(world.relativePath(id));
    print(lines.join(u'\n'));
    return fail(Tr::tr(
        "Git’s merge is not right yet. Open the world in Worldjar, or run “worldjar-cli git finish”."));
}

Status finishGitsMerge(const Call &call, const changes::Choices &choices)
{
    Result<World> world = worldNamedIn(call);
    const auto unfinished = world.and_then([](const World &opened) { return git::unfinishedMerge(opened); });
    if (!unfinished)
        return fail(unfinished.error());
    if (!*unfinished)
        return Done;
    changes::Choices all = (*unfinished)->choices;
    all.preferred = choices.preferred;
    const changes::Merge merged = changes::merge((*unfinished)->worlds, all);
    if (call.options.isSet(u"dry-run"_s))
        return listWhatRemains(*world, merged);
    if (!merged.clashes.isEmpty())
        return failWithClashes(*world, merged.clashes);
    if (!world->settings(clashJarName).bytes().isEmpty())
        return fail(
            Tr::tr("This world has clashes that are not settled. Open it in Worldjar to settle them."));
    if (const Edit edit = changes::editTo(*world, merged); commit(*world, edit, world->root()) != Done)
        return Refused;
    if (const Result<void> told = git::markResolved(*world, **unfinished); !told)
        return fail(told.error());
    for (const QString &note : (*unfinished)->notes + merged.notes + QStringList{(*unfinished)->nextStep}) {
        if (!note.isEmpty())
            print(note);
    }
    return Done;
}

Status rehearseRebase(const Call &call)
{
    forgetGitsFolders();
    const Result<World> world = worldNamedIn(call);
    if (!world)
        return fail(world.error());
    const Result<void> fine =
        git::rehearseRebase(*world, call.arguments[1], call.arguments.value(2, u"HEAD"_s));
    if (!fine)
        print(fine.error());
    return fine ? Done : Refused;
}

} // namespace

QList<Command> gitCommands()
{
    return {
        {u"git setup"_s,
         u"[PATH]"_s,
         Tr::tr("Has git merge this world’s files with Worldjar."),
         {},
         setUpGit},
        {u"git finish"_s,
         u"[PATH]"_s,
         Tr::tr("Finishes a merge that git stopped at, and tells git so. Exits 1 on a clash."),
         {preferOption(),
          {u"dry-run"_s,
           Tr::tr("Only lists the clashes and the files to change. Exits 1 if there is a merge to finish.")}},
         withChoices(finishGitsMerge)},
        {u"git rehearse"_s,
         u"PATH UPSTREAM [BRANCH]"_s,
         Tr::tr("Exits 1 if git would rebase this world wrongly without stopping."),
         {},
         rehearseRebase}};
}

} // namespace wj::cli
