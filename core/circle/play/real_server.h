#pragma once

#include "core/play/server_rules.h"

namespace wj::circle {

/// Has the server load a copy of the world with `-c`, which opens no socket.
const play::ServerRules &serverRules();

} // namespace wj::circle
