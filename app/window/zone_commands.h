#pragma once

#include "app/workspace/workspace.h"

namespace wj {

/// What is done to a whole zone, given any of its files. Each asks for a number, and then shows its plan.
void renumberZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file);
void exportZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file);
void importZoneAfterAsking(Workspace &workspace, QWidget *parent);

} // namespace wj
