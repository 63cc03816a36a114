#include "app/cli/merging.h"

#include "core/changes/merge/unsettled.h"
#include "core/store/files.h"

#include <QDir>

namespace wj::cli {

void forgetGitsFolders()
{
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"})
        qunsetenv(name);
}

QCommandLineOption preferOption()
{
    return {u"prefer"_s, Tr::tr("Settles every clash for this side: ours or theirs."), u"SIDE"_s};
}

std::function<Status(const Call &)> withChoices(Status (*run)(const Call &, const changes::Choices &))
{
    return [run](const Call &call) {
        forgetGitsFolders();
        if (!call.options.isSet(u"prefer"_s))
            return run(call, {});
        const QString side = call.options.value(u"prefer"_s);
        if (side != u"ours" && side != u"theirs")
            return fail(Tr::tr("--prefer takes ours or theirs."), WrongUsage);
        return run(call, {.preferred = side == u"ours" ? changes::Side::Ours : changes::Side::Theirs});
    };
}

QString describeClash(const QString &file, const changes::Clash &clash)
{
    return u"%1: %2: %3"_s.arg(file, changes::nameOf(clash), clash.cause);
}

QStringList describeClashes(const World &world, const QList<changes::Clash> &clashes)
{
    return mapped(clashes, [&](const changes::Clash &clash) {
        return describeClash(QDir(world.root()).relativeFilePath(clash.path), clash);
    });
}

Status failWithClashes(const World &world, const QList<changes::Clash> &clashes)
{
    std::ranges::for_each(describeClashes(world, clashes), warn);
    return fail(
        Tr::tr("Clashes in all: %1. Open the world in Worldjar to settle each, or run this again with "
               "--prefer ours or --prefer theirs.")
            .arg(clashes.size()));
}

Result<World> openWhole(const Game &game, const QString &folder)
{
    return openWorld(game, folder).and_then([](const OpenedWorld &opened) -> Result<World> {
        if (!opened.skipped.isEmpty())
            return refuse(opened.skipped.join(u'\n'));
        return opened.world;
    });
}

QString worldAround(const QString &path)
{
    if (const qsizetype settings = path.lastIndexOf(u"/.worldjar/"); settings >= 0)
        return path.first(settings);
    const Game &game = gameAt(path);
    if (const QString folder = game.worldFolderOf(path); !folder.isEmpty())
        return folder;
    // Git runs a driver at the repository's top, which may itself be the folder of zones or of maps.
    const QStringList parts{game.traits().zoneFolder, u"maps"_s};
    QString own = QFileInfo(path).path();
    for (QString folder = own; isInFolder(folder + u"/."_s, QDir::currentPath());
         folder = QFileInfo(folder).path()) {
        if (QFileInfo::exists(folder + u"/.worldjar"_s) || QFileInfo::exists(folder + u'/' + parts.first()))
            return folder;
        if (parts.contains(QFileInfo(folder).fileName(), Qt::CaseInsensitive))
            return QFileInfo(folder).path();
        if (folder == QDir::currentPath())
            break;
    }
    return own;
}

} // namespace wj::cli
