#pragma once

#include "core/edits/marks.h"

/// What guards every atlas, picture and table that is written from a world.
namespace wj {

/// Refuses a link, and any way to a file of the world, open or not.
Result<void> checkExportPath(const World &world, const QString &path);
Result<void> writeExport(const World &world, const QString &path, QByteArrayView bytes);

/// marks::check(), and all that the disk may hold of spoilers that `world` does not.
Result<void> checkForPlayers(const World &world, const QList<marks::Mark> &marked);

} // namespace wj
