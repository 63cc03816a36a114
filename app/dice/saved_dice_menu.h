#pragma once

#include "app/workspace/workspace.h"

#include <QLineEdit>
#include <QToolButton>

#include <functional>

namespace wj {

/// The expressions kept with the world. It works on whichever box `currentBox` gives.
QToolButton *savedDiceButton(Workspace &workspace, const std::function<QLineEdit *()> &currentBox);

} // namespace wj
