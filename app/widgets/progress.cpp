#include "app/widgets/progress.h"

#include "app/widgets/controls.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace wj {

void runWithProgress(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work)
{
    using namespace std::chrono_literals;
    Progress progress;
    const std::future<void> job = std::async(std::launch::async, [&] { work(progress); });
    if (job.wait_for(150ms) == std::future_status::ready)
        return;

    QProgressDialog dialog(parent);
    dialog.setLabel(plainLabel(label));
    dialog.setModal(true);
    dialog.setAutoReset(false);
    dialog.setRange(0, 0);
    // It stays up after Cancel, so that nothing can be edited until the work has really stopped.
    QObject::disconnect(&dialog, SIGNAL(canceled()), &dialog, nullptr);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.isCancelled = true; });
    QObject::connect(&dialog, &QDialog::rejected, [&] { progress.isCancelled = true; });
    QEventLoop loop;
    QTimer poll;
    poll.callOnTimeout([&] {
        dialog.show();
        dialog.setMaximum(progress.total);
        dialog.setValue(progress.done);
        if (job.wait_for(0ms) == std::future_status::ready)
            loop.quit();
    });
    poll.start(20ms);
    dialog.show();
    loop.exec();
}

} // namespace wj
