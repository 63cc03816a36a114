#pragma once

#include "core/world/world.h"

#include <QMap>

/// Other versions of a world. They have its root and its game, so that a path means the same in each.
namespace wj::changes {

/// By absolute path.
using Files = QMap<QString, FileState>;

FileState stateAt(const World &world, const QString &path);
/// The files of `other` that `world` does not have just so, with no state for those that `other` lacks.
Files differingFiles(const World &world, const World &other);

/// The same world, but for these files. It suits reading and merging, and never saving.
World withFiles(World world, const Files &files);

/// The edit that makes `world` hold these files. It first adds the documents that the edit needs.
Edit editTo(World &world, const Files &files);

} // namespace wj::changes
