#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// A new record, in the shape of its neighbours in or near `file`, and with their line ending.
/// `values` replace the usual ones, by key.
QByteArray newRecordBytes(const World &world, DocumentId file, Kind kind, int vnum,
                          const QHash<QByteArray, QByteArray> &values = {});
/// The further numbers that most such blocks have, from the space or line break before them. `letter` is a
/// reset's.
QByteArray usualRest(const World &world, DocumentId near, Kind kind, Part part, char letter = 0);
/// A file with no records, or for a zone with no header.
QByteArray emptyFileBytes(const World &world, DocumentId file);
/// The sentence for a room that a new mobile or object gets.
QString presenceOf(Kind kind, const QString &name);

} // namespace wj::circle
