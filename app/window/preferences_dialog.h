#pragma once

#include "app/workspace/actions.h"

namespace wj {

void editPreferences(QWidget *parent, Preferences &preferences);
/// Changes take effect as they are made.
void editShortcuts(QWidget *parent, Actions &actions);

} // namespace wj
