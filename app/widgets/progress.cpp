#include "app/widgets/progress.h"

#include "app/widgets/controls.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace wj {

std::function<bool(int, int)> reporterTo(Progress &progress)
{
    return [&progress](int done, int total) {
        if (total > 0) {
            progress.setProgressRange(0, total);
            progress.setProgressValue(done);
        }
        return !progress.isCanceled();
    };
}

void runWithProgress(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work)
{
    constexpr int momentMilliseconds = 150;
    QThreadPool pool; // of its own, so that it never queues behind a long check
    QFutureWatcher<void> watcher;
    watcher.setFuture(QtConcurrent::run(&pool, [&work](Progress &progress) { work(progress); }));
    if (pool.waitForDone(momentMilliseconds))
        return;

    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(label));
    dialog.setModal(true);
    dialog.setAutoReset(false);
    dialog.setRange(0, 0);
    // It stays up after Cancel, so that nothing can be edited until the work has really stopped.
    QObject::disconnect(&dialog, SIGNAL(canceled()), &dialog, nullptr);
    QObject::connect(&dialog, &QProgressDialog::canceled, &watcher, &QFutureWatcherBase::cancel);
    QObject::connect(&dialog, &QDialog::rejected, &watcher, &QFutureWatcherBase::cancel);
    QObject::connect(&dialog, &QDialog::rejected, &dialog, &QWidget::show, Qt::QueuedConnection);
    QObject::connect(&watcher, &QFutureWatcherBase::progressRangeChanged, &dialog,
                     &QProgressDialog::setRange);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog,
                     &QProgressDialog::setValue);
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    dialog.show();
    loop.exec();
}

} // namespace wj
