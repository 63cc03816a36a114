#pragma once

#include "core/play/server_rules.h"

namespace wj::wolfmud {

/// For WolfMUD v0.0.21.
const play::ServerRules &serverRules();

} // namespace wj::wolfmud
