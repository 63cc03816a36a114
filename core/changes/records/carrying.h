#pragma once

#include "core/changes/rules.h"
#include "core/edits/transfer.h"

/// Makes one side's moves, deletions and renumberings again in another version, with the edits that the
/// window makes. Uses and belongings then follow just as they did for their author.
namespace wj::changes {

/// `model` has the file, if `world` does not. Records that the game will not move stay where they are.
void carryMove(World &world, const QList<RecordId> &records, const QString &path, const World &model);
/// Records that the game will not let go are cut out all the same, and leave their uses behind.
void carryRemoval(World &world, const QList<RecordId> &records, transfer::WaysIn waysIn);
using Keys = QList<std::pair<RecordId, QString>>;
Result<void> carryKeys(World &world, const Keys &keys);

/// In the spelling that its file has.
QString writtenKey(const World &world, RecordAddress record);

} // namespace wj::changes
