#pragma once

#include "core/proof/text_rules.h"

namespace wj::circle {

const proof::TextRules &textRules();

} // namespace wj::circle
