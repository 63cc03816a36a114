#pragma once

#include "core/changes/rules.h"

namespace wj::circle {

const changes::Rules &mergeRules();

} // namespace wj::circle
