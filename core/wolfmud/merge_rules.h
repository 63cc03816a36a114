#pragma once

#include "core/changes/rules.h"

namespace wj::wolfmud {

const changes::Rules &mergeRules();

} // namespace wj::wolfmud
