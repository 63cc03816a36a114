#pragma once

#include "core/circle/world/catalog.h"

/// Finding vnums for records, and putting them in their files. A kind's file in a zone is its shelf.
namespace wj::circle {

/// The zone's file for records of this kind, which need not exist yet.
Result<DocumentId> shelfFor(const World &world, DocumentId zone, Kind kind);

/// The vnums of a range that no record has, rising. Those that a broken exit or reset still names are left
/// out, as a record there would join up with it. So are those that the server's code claims.
QList<int> vacantVnums(const World &world, const ZoneRange &range, Kind kind);
/// The first unbroken run of them that is long enough, or else the lowest.
Result<QList<int>> chooseVnums(const QList<int> &vacant, qsizetype count, const ZoneRange &range, Kind kind);

/// A record's bytes, with each number that `renumbered` gives for a cell or a mention in its place.
QByteArray withNumbers(const Record &record,
                       const std::function<std::optional<int>(const Cell &)> &renumbered);

struct Newcomer
{
    int vnum = -1;
    QByteArray bytes;
    RecordId id = RecordId::None; ///< that it keeps
    bool keepsLineEndings = false;
};
/// In order, as one patch. It creates and lists the file if need be. Gives their ids, as they were given.
QList<RecordId> shelve(Draft &draft, DocumentId file, const QList<Newcomer> &newcomers);
/// Adds resets at the end of a zone.
QList<RecordId> appendResets(Draft &draft, DocumentId zone, const QList<Newcomer> &resets);

} // namespace wj::circle
