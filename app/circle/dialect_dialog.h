#pragma once

#include "app/workspace/workspace.h"

namespace wj::circle {

/// Shows which game the world seems to be for, and lets the user say otherwise, and name their own flags and
/// types.
void chooseDialectAfterAsking(Workspace &workspace, QWidget *parent);

} // namespace wj::circle
