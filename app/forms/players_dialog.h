#pragma once

#include "app/workspace/workspace.h"

class QWidget;

namespace wj {

enum class PlayersPurpose { Marking, Exporting };

/// Shows what players will not get of `only`, or with -1 of the world, and lets the user mark spoilers and
/// starts. OK makes those marks, as one step of undo. False after Cancel.
bool reviewForPlayers(Workspace &workspace, QWidget *parent, DocumentId only, PlayersPurpose purpose);

} // namespace wj
