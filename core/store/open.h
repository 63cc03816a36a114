#pragma once

#include "core/world/game.h"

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

/// Opens a folder or a single file, on all cores. It writes nothing, and clears what killed saves left.
Result<OpenedWorld> openWorld(const Game &game, const QString &path, const OpenOptions &options = {});

/// Reads one more file for a world that is already open.
Result<Document> readDocument(const World &world, const QString &path);

struct Listing
{
    QStringList files; ///< those whose names suit a world
    QStringList folders;
};
Listing listWorld(const Game &game, const QString &root);
/// Whether a listed file belongs in a world. It may read the file's start.
bool isWorldFile(const Game &game, const QString &path);
Document::Role roleOf(const Game &game, const QString &path, const QByteArray &bytes);
/// What a folder holds, at any depth, that the world does not. Moving or deleting the folder would leave it
/// behind.
QStringList foreignFilesIn(const World &world, const QString &folder);

} // namespace wj
