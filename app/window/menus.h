#pragma once

#include "app/workspace/actions.h"

namespace wj {

class DocumentTabs;

/// Views add their commands in the order that they are built. This puts them in the order that users look
/// for them, once all are there.
void arrangeMenus(Actions &actions, QWidget &window);
/// Whether a command is in no menu of the bar. It keeps its keys, and can be run by name.
bool isUnlisted(const QAction *action);
/// Hides the panels, and the kinds of new file, that mean nothing in the open world.
void showSuitablePanels(const Context &context);
/// Hides the commands that have nothing to work on in the open world and file.
void showSuitableCommands(const Context &context, const DocumentTabs &tabs);

} // namespace wj
