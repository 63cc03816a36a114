#pragma once

#include "core/edits/transfer.h"

namespace wj::circle {

const transfer::Rules &transferRules();

} // namespace wj::circle
