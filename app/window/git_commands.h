#pragma once

#include "app/workspace/actions.h"

namespace wj {

void addGitCommands(const Context &context, QWidget *window);

} // namespace wj
