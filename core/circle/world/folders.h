#pragma once

#include "core/circle/files/kinds.h"
#include "core/world/game.h"

namespace wj::circle {

constexpr QLatin1StringView indexName("index");
constexpr QLatin1StringView shortIndexName("index.mini");

/// The `world` folder at, below or round a path: the game's folder, its `lib`, or any folder or file of the
/// world. Empty if there is none.
QString findWorldFolder(const QString &path);

QString pathIn(const World &world, Kind kind, const QString &name);
/// The file's name without its suffix, which the files of one zone share.
QString stemOf(const QString &path);
bool isInItsFolder(const World &world, DocumentId file);
/// The zone's file of this kind, which need not exist yet. -1 if there can be none.
DocumentId siblingOf(const World &world, DocumentId file, Kind kind);
/// Gives each zone a document of every kind, and each kind one for its index, so that edits can fill them.
void addMissingDocuments(World &world);
ZoneFiles zoneFilesAround(const World &world, DocumentId file);

} // namespace wj::circle
