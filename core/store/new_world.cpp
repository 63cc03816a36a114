#include "core/store/new_world.h"

#include "core/store/files.h"
#include "core/store/open.h"

#include <QDir>

namespace wj {

Result<void> writeNewWorld(const QString &folder, const WorldFiles &files)
{
    if (folder.isEmpty())
        return refuse(Tr::tr("Name a folder for the world."));
    const QDir root(folder);
    for (const QString &path : files.keys()) {
        const QFileInfo top(root.filePath(path.section(u'/', 0, 0)));
        if (top.exists() || top.isSymLink())
            return refuse(
                Tr::tr("%1 exists already. Choose another folder, or open this one.").arg(top.filePath()));
    }
    if (!QDir().mkpath(folder))
        return refuse(Tr::tr("%1: this folder cannot be created. Choose another.").arg(folder));
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        auto written = writeFile(root.filePath(path), bytes);
        if (written)
            continue;
        for (const QString &made : files.keys()) {
            QFile::remove(root.filePath(made));
            if (made.contains(u'/'))
                root.rmdir(made.section(u'/', 0, -2));
        }
        return written;
    }
    return {};
}

Result<World> openOrBeginWorld(const Game &game, const QString &path)
{
    const QFileInfo place(path);
    if (!path.isEmpty() && (!place.exists() || (place.isDir() && QDir(path).isEmpty())))
        return World(QDir::cleanPath(place.absoluteFilePath()), game);
    if (path.isEmpty() || game.worldFolderOf(path).isEmpty())
        return refuse(Tr::tr("“%1” is neither a world of this game nor an empty folder. Choose one of those.")
                          .arg(path));
    return openWorld(game, path).transform([](const OpenedWorld &opened) { return opened.world; });
}

} // namespace wj
