#pragma once

#include "core/world/transfer.h"

namespace wj::circle {

const transfer::Rules &transferRules();

} // namespace wj::circle
