#pragma once

#include "core/making/making.h"

namespace wj::wolfmud {

const making::Rules &makingRules();

} // namespace wj::wolfmud
