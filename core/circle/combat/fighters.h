#pragma once

#include "core/circle/combat/melee.h"
#include "core/circle/world/boot.h"

namespace wj::circle {

/// The object in each equipment slot.
using Outfit = QMap<int, RecordAddress>;

/// What the reset that loads a mobile has it wear when the server starts. An object that zaps it is left out.
Outfit outfitFrom(const World &world, RecordAddress load);
/// The same for the first copy of a mobile to load.
Outfit outfitOf(const World &world, RecordAddress mob);
/// Where a player could wear it, best first.
QList<int> slotsFor(const Vocabulary &vocabulary, const Record &object);
/// What it does in a fight, if worn there. Empty for nothing.
QStringList effectsOf(const Vocabulary &vocabulary, const Record &object, int slot);

Result<Fighter> mobFighter(const World &world, RecordAddress mob, const Outfit &outfit);

balance::Careers playerCareers();
/// With the median of each ability that the server rolls for the class.
QList<balance::Number> typicalNumbers(const balance::Player &player);
Result<Fighter> playerFighter(const World &world, const balance::Contender &contender, const Outfit &outfit);

} // namespace wj::circle
