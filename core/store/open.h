#pragma once

#include "core/world/world.h"

namespace wj {

struct OpenOptions
{
    bool usesCaches = true;
    /// With a single zone, also reads the zones beside it, so that its links resolve.
    bool readsNeighbours = true;
    /// Called from any thread after each file. Returning false cancels.
    std::function<bool(int done, int total)> progress;
};

struct OpenedWorld
{
    World world;
    DocumentId named = -1; ///< the file asked for, unless a folder was
    QStringList skipped;   ///< why, for each file that could not be read
    int cachesUsed = 0;
};

/// Opens a folder or a single file, on all cores. It writes nothing.
Result<OpenedWorld> openWorld(const QString &path, const OpenOptions &options = {});

/// Reads one more file for a world that is already open.
Result<Document> readDocument(const World &world, const QString &path);

struct Listing
{
    QStringList files; ///< those whose names suit a world
    QStringList folders;
};
Listing listWorld(const QString &root);
/// Whether a listed file belongs in a world. It may read the file's start.
bool isWorldFile(const QString &path);

} // namespace wj
