#pragma once

#include <QPromise>

#include <functional>

class QWidget;

namespace wj {

/// Work reports how far it has come through this, and asks whether it was cancelled.
using Progress = QPromise<void>;
/// Reports, and says whether to go on.
bool advance(Progress &progress, int done, int total);

/// Runs `work` on another thread and returns when it ends. If that takes more than a moment, a dialog shows
/// its progress and offers to cancel, and the window goes on repainting.
void runWithProgress(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work);

} // namespace wj
