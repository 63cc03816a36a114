#pragma once

#include "core/wolfmud/zone/zone_file.h"
#include "core/world/world.h"

namespace wj::wolfmud {

/// Zones kept anywhere else may be drafts, and not all that a server loads.
bool isInServersFolder(const Document &zone);
bool hasWrongSuffix(const Document &zone);
/// False for a zone that the game skips.
bool isLoaded(const Document &zone);

/// The zones that load together with this one: those in its folder, itself included.
QList<DocumentId> zonesBeside(const World &world, DocumentId id);

/// What the game makes of a zone link.
struct Landing
{
    enum Outcome { NoSuchRoom, ZoneInOtherCase, ZoneDisabled, Linked };
    Outcome outcome = NoSuchRoom;
    RecordAddress room;
};
/// `namesakes` are the zones whose Ref is `zone` in any letter case, in the order that they load.
Landing landingOf(const World &world, const QList<DocumentId> &namesakes, const QString &zone,
                  const QString &ref);

/// Where an exit leads, if anywhere. The zone that a link leads into may be disabled.
RecordAddress follow(const World &world, DocumentId from, const Exit &exit);

} // namespace wj::wolfmud
