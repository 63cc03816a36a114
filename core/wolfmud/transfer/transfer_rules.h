#pragma once

#include "core/edits/transfer.h"

namespace wj::wolfmud {

const transfer::Rules &transferRules();

} // namespace wj::wolfmud
