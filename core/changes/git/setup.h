#pragma once

#include "core/world/world.h"

namespace wj::git {

/// Has git merge the world's files with `program`, a worldjar-cli, in each repository that holds any. Returns
/// sentences for the user. Doing it again changes nothing.
///
/// All of it is kept in git's own folder. A driver cannot be shared by a commit anyway, and a
/// `.gitattributes` would be one more file to clash, to be stashed, or to be missing from an older branch.
Result<QStringList> setUpMerging(const World &world, const QString &program);

} // namespace wj::git
