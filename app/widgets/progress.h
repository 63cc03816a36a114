#pragma once

#include <QPromise>

#include <functional>

class QWidget;

namespace wj {

/// Work reports how far it has come through this, and asks whether it was cancelled.
using Progress = QPromise<void>;
/// For `core`: it takes the steps done and their total, and says whether to go on.
std::function<bool(int, int)> reporterTo(Progress &progress);

/// Runs `work` on another thread and returns when it ends. If that takes more than a moment, a dialog shows
/// its progress and offers to cancel, and the window goes on repainting.
void runWithProgress(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work);

/// The same, with what `work` returns. Nothing if the user cancels.
template <typename Work>
auto unlessCancelled(QWidget *parent, const QString &label, const Work &work)
{
    std::optional<std::invoke_result_t<Work, Progress &>> made;
    runWithProgress(parent, label, [&](Progress &progress) {
        made = work(progress);
        if (progress.isCanceled())
            made.reset();
    });
    return made;
}

} // namespace wj
