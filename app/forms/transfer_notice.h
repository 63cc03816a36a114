#pragma once

#include "core/edits/transfer.h"

class QWidget;

namespace wj {

/// Shows what each record will be called, and what cannot stay as it was. True if the user goes ahead.
bool agreesToPlan(QWidget *parent, const QString &title, const QString &question, const QString &verb,
                  const transfer::Plan &plan);

} // namespace wj
