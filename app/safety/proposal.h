#pragma once

#include "app/workspace/workspace.h"

class QWidget;

namespace wj {

/// Shows the lines that an edit would change, and makes it if the user agrees.
void performAfterShowing(Workspace &workspace, QWidget *parent, const QString &title, const Edit &edit);

} // namespace wj
