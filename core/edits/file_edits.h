#pragma once

#include "core/world/game.h"

namespace wj {

/// Edits that make, move and delete files. Each first adds to the world the documents that it needs, which do
/// not exist until the edit is applied. A path may be a file or a folder.

/// The files that exist at or under a path, and the folders that the world knows of there.
QList<DocumentId> documentsUnder(const World &world, const QString &path);

/// Refuses a name that is taken in `folder`, or that cannot be a name. Gives the whole path.
Result<QString> freePath(const World &world, const QString &folder, const QString &name);

Result<Edit> createFolder(World &world, const QString &parent, const QString &name);
/// A zone's layout goes with it, and the game's lists of files follow.
Edit deleteFiles(const World &world, const QList<DocumentId> &ids);
Edit deletePath(World &world, const QString &path);
/// Records keep their ids. A zone's layout, a map's pins and what was silenced follow their file.
Result<Edit> renamePath(World &world, const QString &path, const QString &name);

} // namespace wj
