#pragma once

#include "core/wolfmud/zone/links.h"

/// What must follow an edit of one field for the record to go on working in the game.
namespace wj::wolfmud {

/// Sets Name. Aliases that were made from the old name, and not changed since, follow it.
Result<Edit> setName(const World &world, RecordAddress id, const QString &name);

/// How many of a body part the game reads this as.
qint64 partCount(const QString &written);

constexpr qint64 equippedLives = 100;
/// Sets Holding, Wearing or Wielding. The game never gives back the body parts that gear took up, so an owner
/// that resets gets spares of those, for that many lives.
Result<Edit> setEquipment(const World &world, RecordAddress id, const QString &field, const QString &value);

} // namespace wj::wolfmud
