#pragma once

#include "core/proof/text_rules.h"

namespace wj::wolfmud {

const proof::TextRules &textRules();

} // namespace wj::wolfmud
