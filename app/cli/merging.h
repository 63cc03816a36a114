#pragma once

#include "app/cli/command.h"
#include "core/changes/clash.h"

/// What the commands that merge have in common.
namespace wj::cli {

/// Git names its folders to drivers and hooks in a way that holds only where it started them.
void forgetGitsFolders();

QCommandLineOption preferOption();
/// Runs a command with what its `--prefer` says.
std::function<Status(const Call &)> withChoices(Status (*run)(const Call &, const changes::Choices &));

QString describeClash(const QString &file, const changes::Clash &clash);
QStringList describeClashes(const World &world, const QList<changes::Clash> &clashes);
Status failWithClashes(const World &world, const QList<changes::Clash> &clashes);

/// Refuses a world with a file that cannot be read, which would count as deleted.
Result<World> openWhole(const Game &game, const QString &folder);
/// The folder that a user would open to work on this file.
QString worldAround(const QString &path);

Status mergeFolders(const Versions<QString> &folders, const changes::Choices &choices);
QList<Command> gitCommands();

} // namespace wj::cli
