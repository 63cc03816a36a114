#pragma once

#include "core/world/direction.h"

#include <QStringList>

namespace wj::wolfmud {

/// Whether the game drops this upper-case word from commands, as it does `THE` and `OF`.
bool isDroppedWord(const QString &word);

/// The aliases that let a player type a name, or any natural part of it. Each phrase ends in a noun, so
/// "a bottle of red wine" answers to `bottle`, `wine`, `red wine` and the whole. Proper names are nouns too.
QStringList aliasesFor(const QString &name);
/// The exit that a Barrier field shuts to players, if any.
std::optional<Direction> wayBarredBy(const QString &barrier);

} // namespace wj::wolfmud
