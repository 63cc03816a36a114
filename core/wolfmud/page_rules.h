#pragma once

#include "core/page/rules.h"
#include "core/wolfmud/zone/zone.h"

namespace wj::wolfmud {

const page::Rules &pageRules();

/// One message of OnCombat, as the attacker, the defender and an onlooker read it. A mobile is the attacker
/// itself, and an item is in someone's hand.
std::array<QString, 3> combatViews(const Zone &zone, int record, const QString &message);
/// The words that could come next in an action, after those of `before`.
QStringList wordsForAction(const Zone &zone, int record, const QString &before);

} // namespace wj::wolfmud
