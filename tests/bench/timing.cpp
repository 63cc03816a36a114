#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QThreadPool>
#include <QWidget>

#include <cstdio>

namespace wj::bench {

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double untilRepainted(const std::function<void()> &work)
{
    return millisecondsOf([&] {
        work();
        QCoreApplication::processEvents();
    });
}

double timeSteadyTyping(QWidget *input)
{
    QList<double> keys;
    while (keys.size() < 41) {
        QKeyEvent key(QEvent::KeyPress, Qt::Key_A, {}, QString(keys.size() % 5 == 4 ? u' ' : u'a'));
        keys.append(untilRepainted([&] { QCoreApplication::sendEvent(input, &key); }));
        QThread::msleep(100);
    }
    return quantile(keys);
}

double quantile(QList<double> times, double share)
{
    std::ranges::sort(times);
    return times[qsizetype(share * double(times.size() - 1))];
}

double median(int runs, const std::function<void()> &work)
{
    QList<double> times;
    while (times.size() < runs)
        times.append(millisecondsOf(work));
    return quantile(times);
}

void report(const char *work, double milliseconds, int target)
{
    std::printf("| %s | %.*f ms | %d ms |\n", work, milliseconds < 1 ? 3 : 1, milliseconds, target);
    std::fflush(stdout);
}

void settle()
{
    for (int round = 0; round < 4; ++round) {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }
}

} // namespace wj::bench
