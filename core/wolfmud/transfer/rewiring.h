#pragma once

#include "core/wolfmud/edits/field_batch.h"

namespace wj::wolfmud {

/// Where an exit is to lead, as it is written. With no target it is a stub, which the game leaves out.
struct Lead
{
    QString target;
    bool isLink = false;
};

/// No value removes the field.
using NewValues = QList<std::pair<QString, std::optional<QString>>>;

/// The Exits and ZoneLinks that lead as `redirect` says, where they differ from what is written. What they
/// inherit is written out.
NewValues rewired(const Zone &zone, int room, const std::function<Lead(const Exit &)> &redirect);

/// Redirects every exit and link that leads into these rooms from any other. A stub loses its door.
void redirectWaysIn(FieldBatch &batch, DocumentId id, const QSet<int> &rooms,
                    const std::function<Lead(DocumentId from, int room)> &redirect);

/// Refuses if no link in one zone could lead into the other.
Result<void> canLink(const World &world, DocumentId from, DocumentId to);

} // namespace wj::wolfmud
