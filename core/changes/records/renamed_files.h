#pragma once

#include "core/changes/clash.h"
#include "core/changes/versions.h"

namespace wj::changes {

/// The new path of each file that was renamed, by its old one. Such a file keeps most of its lines.
QMap<QString, QString> renamedFiles(const World &before, const World &after);
/// As the window renames it, with its layout, its pins and the game's lists following.
void renameFile(World &world, const QString &from, const QString &to);

/// Gives each zone that a side renumbered, and each file that it renamed, one path in all three versions.
void alignPaths(Versions<World> &worlds, Arbiter &arbiter);

} // namespace wj::changes
