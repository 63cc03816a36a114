#pragma once

#include "core/wolfmud/zone/links.h"
#include "core/world/game.h"

namespace wj::wolfmud {

/// One place where a record, or a zone, is named.
struct Usage
{
    enum Kind {
        Way,       ///< an exit or a zone link
        Listed,    ///< in Inventory, Location or equipment
        Prototype, ///< after an `@`
        ZoneName,  ///< before the colon of a zone link
    };

    Kind kind = Way;
    RecordAddress from;
    QString field;
    ByteRange range; ///< of the name alone
    std::optional<Direction> direction;
    int target = -1; ///< the record that is named
};

/// In file order. For a header, these are the links into its zone. Look-alike prose is never a usage.
QList<Usage> usagesOf(const World &world, DocumentId zone, const QList<int> &records);

/// Whether the game would read all of it after an `@`.
bool isWellSpelt(const QString &ref);
/// Whether a zone could be linked to under this id.
Result<void> checkZoneId(const World &world, DocumentId id, const QString &ref);

/// Refuses a Ref that the game could not use for this record. Every edit of a Ref passes through here.
Result<void> checkRef(const World &world, RecordAddress id, const QString &ref);

} // namespace wj::wolfmud
