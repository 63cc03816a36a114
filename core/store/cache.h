#pragma once

#include "core/world/world.h"

/// `.wjc` files. resources/manual/binary-formats.md gives the layout.
namespace wj::cache {

/// The same source always gives the same bytes.
QByteArray build(const Document::Content &content);

/// Checks every byte of a cache, and that what it says agrees with the source inside it, then gives that
/// source.
Result<Document::Content> unpack(QByteArrayView cache);

/// Unpacks a cache file. A refusal names the file and says what to do.
Result<Document::Content> read(const QString &path);

/// Reads `source` by its cache's index, if the cache was made from exactly these bytes.
/// It touches only the cache's first two records.
Result<Document::Content> readWith(QByteArrayView cache, const QByteArray &source, bool isMap);

bool hasSignature(QByteArrayView bytes);

/// Where a world keeps the cache of one of its files.
QString pathFor(const QString &root, const QString &sourcePath);

/// Whether a file holds a player's password, which is never copied into a cache.
bool isSecret(const Document &document);

/// Writes a document's cache unless it is current, no more readable than its source. Returns whether it
/// wrote.
Result<bool> refresh(const QString &root, const Document &document);

/// Deletes the caches of secret files, and takes from the others any readers that their source lacks.
void protect(const World &world);

} // namespace wj::cache
