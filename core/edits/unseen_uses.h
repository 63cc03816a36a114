#pragma once

#include "core/world/world.h"

namespace wj {

/// An edit that follows the uses of records must see them all. This refuses, and names the file, if one that
/// may hold some is unreadable, has conflict markers, or lies in a linked folder.
Result<void> checkUsesAreSeen(const World &world, const QList<RecordAddress> &records);

} // namespace wj
