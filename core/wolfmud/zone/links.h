#pragma once

#include "core/wolfmud/zone/zone_file.h"
#include "core/world/world.h"

namespace wj::wolfmud {

/// The zones that load together with this one: those in its folder, itself included.
QList<DocumentId> zonesBeside(const World &world, DocumentId id);
/// Where an exit leads, if anywhere. The zone that a link leads into may be disabled.
RecordAddress follow(const World &world, DocumentId from, const Exit &exit);

} // namespace wj::wolfmud
