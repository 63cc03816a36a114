#pragma once

#include "core/text/merge.h"
#include "core/world/game.h"

namespace wj {

/// Merges three versions of a file by what its kind means. With no role, it goes by lines.
/// Refuses an encoding that it cannot read.
Result<Merged> mergeFiles(std::optional<Document::Role> role, const Versions<QByteArray> &files);

/// The same for a file of this name, which the game merges itself if it is one of its own.
Result<Merged> mergeFiles(const Game &game, const QString &path, std::optional<Document::Role> role,
                          const Versions<QByteArray> &files);

/// For versions of one document. A conflict is a refusal that says where it is.
Result<QByteArray> mergeCleanly(const World &world, DocumentId id, const Versions<QByteArray> &files);

/// A document's unsaved changes together with those that another program made to its file.
Result<QByteArray> mergeWithDisk(const World &world, DocumentId id);

} // namespace wj
