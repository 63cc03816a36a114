#pragma once

#include "core/world/game.h"

namespace wj {

/// Questions that are the same in every game, once it has answered a few of its own.
Outline outlineOf(const World &world, RecordAddress record);
/// Its key and name, for lists.
QString titleOf(const World &world, RecordAddress record);
/// The zone that a file is part of. Any other document stands alone.
ZoneFiles zoneAround(const World &world, DocumentId file);
/// That zone's title, or else the file's name.
QString zoneTitle(const World &world, DocumentId file);
/// The lead file of each zone, in the order that a reader expects.
QList<DocumentId> zoneLeads(const World &world);
/// The name of its folder, or of the nearest one above whose name is not the game's own choice.
QString worldTitle(const World &world);
bool isRoom(const World &world, RecordAddress record);
/// The record itself if it is a room, or else the first one that it lies in. Not valid if there is none.
RecordAddress roomOf(const World &world, RecordAddress record);
QList<int> recordsOf(const World &world, DocumentId zone, RecordKinds kinds);
std::optional<Way> wayOf(const World &world, RecordAddress room, Direction direction);
/// A start room of a zone that loads, or else any room.
RecordAddress startRoom(const World &world);

/// Whether another record of the file has the same key, so that its uses could mean either.
bool sharesKey(const World &world, RecordAddress record);
/// The places that name this record's key, whichever record the game takes them to mean.
QList<Reference> usesOfKey(const World &world, RecordAddress record);
/// The places in other files that name any record of these.
QList<Reference> referencesInto(const World &world, const QList<DocumentId> &files);

} // namespace wj
