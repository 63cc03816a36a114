#pragma once

#include "core/world/world.h"

namespace wj {

/// The settings jar that keeps merges whose clashes are not settled yet. core/changes/merge/unsettled.h reads
/// and writes it. It is one person's own, and so no part of any version of the world.
constexpr QLatin1StringView clashJarName("clashes.wrj");
/// In that jar, one line of words for each clash.
constexpr QStringView clashField(u"Clash");

inline bool isClashJar(const World &world, const QString &path)
{
    return path.endsWith(clashJarName) && path == world.settingsPath(clashJarName);
}

} // namespace wj
