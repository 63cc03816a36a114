#pragma once

#include <QString>

#include <atomic>
#include <functional>

class QWidget;

namespace wj {

/// Shared between work and the dialog that shows it.
struct Progress
{
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> isCancelled = false;
};

/// Runs `work` on another thread and returns when it ends. If that takes more than a moment, a dialog shows
/// its progress and offers to cancel, and the window goes on repainting.
void runWithProgress(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work);

} // namespace wj
