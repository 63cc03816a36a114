#pragma once

#include "core/map/rows/cell_row.h"

class QWidget;

namespace wj {

/// Shows each of a lock's fields by name. Those that are left alone keep their spelling.
std::optional<QString> askForLock(QWidget *parent, const QString &text, bool isOnLockedDoor);

} // namespace wj
