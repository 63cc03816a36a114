#pragma once

#include "core/circle/files/record.h"
#include "core/world/game.h"
#include "core/world/world.h"
#include "core/world/written_field.h"

namespace wj::circle {

/// Flags and choices are given by their names in this world.
/// With names for choices and flags.
QString readableValue(const World &world, const Record &record, const Cell &cell);
QList<WrittenField> writtenFieldsOf(const World &world, const Record &record);
/// Such as “wielded by the cityguard (3060), in Market Square (3014)”.
QString wordsForUse(const World &world, const Reference &use);

} // namespace wj::circle
