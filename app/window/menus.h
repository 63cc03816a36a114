#pragma once

#include "app/workspace/actions.h"

namespace wj {

class DocumentTabs;

/// Views add their commands in the order that they are built. This puts them in the order that users look
/// for them, once all are there.
void arrangeMenus(Actions &actions);
/// Hides the commands that have nothing to work on in the open world and file.
void showSuitableCommands(const Context &context, const DocumentTabs &tabs);

} // namespace wj
