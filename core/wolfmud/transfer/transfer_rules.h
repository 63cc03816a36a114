#pragma once

#include "core/world/transfer.h"

namespace wj::wolfmud {

const transfer::Rules &transferRules();

} // namespace wj::wolfmud
