#pragma once

#include "core/world/world.h"

namespace wj {

struct SaveError
{
    QString message;
    bool isConflict = false; ///< the file changed on disk since it was read
};

struct Saved
{
    bool wasWritten = false;
    QString cacheWarning; ///< a cache that cannot be written does not fail the save
};

enum class Overwrite { IfUnchanged, Always };

/// Writes a document to `path` in one step and refreshes its cache. A file that already holds these bytes is
/// not rewritten. It changes nothing in `world`, so it may run on a snapshot in another thread:
/// afterwards, call World::setSaved() with the bytes that were written.
std::expected<Saved, SaveError> writeDocument(const World &world, DocumentId id, const QString &path,
                                              Overwrite overwrite);

} // namespace wj
