#include "core/store/new_world.h"

#include "core/store/files.h"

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

} // namespace wj
