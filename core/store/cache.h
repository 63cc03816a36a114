#pragma once

#include "core/world/world.h"

#include <variant>

/// `.wjc` files. resources/manual/binary-formats.md gives the layout.
namespace wj::cache {

/// A file that is read too quickly for an index to help. Its cache only keeps it under a checksum.
struct PlainText
{
    QByteArray text;
    const QByteArray &bytes() const { return text; }
};
using Content = std::variant<Jar, MapFile, PlainText>;
Content contentOf(const World &world, DocumentId id);

/// The same source always gives the same bytes.
QByteArray build(const Content &content);

/// Checks every byte of a cache, and that what it says agrees with the source inside it, then gives that
/// source.
Result<Content> unpack(QByteArrayView cache);

/// Unpacks a cache file. A refusal names the file and says what to do.
Result<Content> read(const QString &path);

/// Reads `source` by its cache's index, if the cache was made from exactly these bytes.
/// It touches only the cache's first two records.
Result<Content> readWith(QByteArrayView cache, const QByteArray &source, bool isMap);

/// Reads a world's file by its cache. Nothing if that has no index, or is not of exactly these bytes.
std::optional<Document> open(const World &world, const QString &path, Document::Role role,
                             const QByteArray &bytes);
bool hasSignature(QByteArrayView bytes);

/// Where a world keeps the cache of one of its files.
QString pathFor(const QString &root, const QString &sourcePath);

/// Whether a file holds a player's password, which is never copied into a cache.
bool isSecret(const World &world, DocumentId id);

/// Writes a document's cache unless it is current, no more readable than its source. Returns whether it
/// wrote.
Result<bool> refresh(const World &world, DocumentId id);

void remove(const QString &root, const QString &sourcePath);

/// Deletes the caches of secret files, and takes from the others any readers that their source lacks.
void protect(const World &world);

} // namespace wj::cache
