#pragma once

#include "core/making/making.h"

namespace wj::circle {

const making::Rules &makingRules();

} // namespace wj::circle
