#pragma once

#include "core/world/world.h"

#include <functional>

namespace wj {

struct AtlasOptions
{
    DocumentId only = -1; ///< a map, or any file of a zone; -1 for the whole world
    bool isForPlayers = false;
    QString title;                    ///< empty for atlasTitle()
    std::optional<MapPosition> start; ///< on one map, in place of those that are marked
    /// Called from any thread. Returning false cancels.
    std::function<bool(int done, int total)> progress;
};

bool isAtlasPath(const QString &path);
QString atlasTitle(const World &world, DocumentId only);

/// One HTML file that needs no other. These may run on any thread.
Result<QByteArray> atlasOf(const World &world, const AtlasOptions &options);
/// After a refusal, and so after a cancel, any old file is untouched.
Result<void> exportAtlas(const World &world, const AtlasOptions &options, const QString &path);

} // namespace wj
