#pragma once

#include "core/circle/files/world_file.h"

namespace wj::circle {

/// The one that the world's files are read by.
const std::shared_ptr<const Grammar> &grammarOf(const World &world);
/// What its files show just now, with what `dialect.wrj` states over that. For a stock world this looks at no
/// file's bytes, and for another only at those that changed.
Grammar grammarWanted(const World &world);
/// For GameFiles::readerFor().
std::shared_ptr<const FileReader> readerFor(const World &world);

/// One thing in which a world differs from the stock games, as `dialect.wrj` spells it.
struct Statement
{
    QString field;
    QString value;
    bool isStated = false; ///< by the user, and not by the files
    QString fault;         ///< why it is not followed
};
QList<Statement> statementsOf(const World &world);

} // namespace wj::circle
