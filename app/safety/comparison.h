#pragma once

#include "core/world/world.h"

class QWidget;

namespace wj {

/// Shows the unsaved changes beside those that other programs made, file by file.
void compareWithDisk(QWidget *parent, const World &world);

} // namespace wj
