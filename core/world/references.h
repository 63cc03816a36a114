#pragma once

#include "core/world/world.h"

namespace wj {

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
    RecordId from;
    QString field;
    ByteRange range; ///< of the name alone
    std::optional<Direction> direction;
};

/// In file order. For a header, these are the links into its zone. Look-alike prose is never a usage.
QList<Usage> usagesOf(const World &world, RecordId id);

/// Changes a Ref and all its usages, and no other byte: lines are not wrapped again.
Result<Edit> renameRecord(const World &world, RecordId id, const QString &newRef);

/// Whether a zone could be linked to under this id.
Result<void> checkZoneId(const World &world, DocumentId id, const QString &ref);

/// Refuses a Ref that another record has, as the game would keep only one of the two.
Result<void> checkRefIsFree(const Zone &zone, int record, const QString &ref);

} // namespace wj
