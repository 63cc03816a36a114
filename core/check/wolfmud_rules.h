#pragma once

#include "core/check/findings.h"

/// All that the checker knows of WolfMUD.
namespace wj::check {

/// A zone, `config.wrj` or any other of the game's jars. The result depends only on that file's name and
/// bytes.
FileReport checkWolfmudFile(const World &world, DocumentId id, int limit);
/// What no one file shows. `reports` has an entry for every file.
QList<Problem> checkWolfmudWorld(const World &world, const QHash<DocumentId, const FileReport *> &reports,
                                 int limit);

} // namespace wj::check
