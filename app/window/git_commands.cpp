#include "app/window/git_commands.h"

#include "app/widgets/controls.h"
#include "app/workspace/latest_job.h"
#include "core/changes/git/setup.h"

namespace wj {

void addGitCommands(const Context &context, QWidget *window)
{
    Workspace &workspace = context.workspace;
    const auto setUp = [&workspace, window, job = std::make_shared<LatestJob>()] {
        if (job->isRunning())
            return;
        job->start(
            [world = workspace.world()](const std::stop_token &) {
                return git::setUpMerging(world, QCoreApplication::applicationDirPath() + u"/worldjar-cli"_s);
            },
            [&workspace, window](const Result<QStringList> &news) {
                if (news)
                    showMessage(window, Tr::tr("Git merging is set up"), news->join(u"\n\n"), {},
                                Tr::tr("OK"));
                else
                    emit workspace.refused(news.error());
            });
    };
    context.actions.add(Menu::Edit, {"git.setUp", Tr::tr("Set Up &Git Merging")}, setUp);
}

} // namespace wj
