#pragma once

#include <QTimer>

#include <functional>

namespace wj {

/// Calls `run` once, a while after start(). Starting again puts that off.
class Delay : public QTimer
{
public:
    Delay(int milliseconds, const std::function<void()> &run)
    {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(this, run);
    }
};

} // namespace wj
