#pragma once

#include <QtConcurrentRun>

#include <stop_token>

namespace wj {

/// Runs work off the interface thread. Starting again, or being destroyed, drops the work before.
class LatestJob
{
public:
    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `work` takes a stop token and must own all that it reads. `done` runs on the interface thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_stop = {};
        m_isRunning = true;
        const std::stop_token token = m_stop.get_token();
        using Value = std::invoke_result_t<Work, std::stop_token>;
        QtConcurrent::run(std::move(work), token)
            .then(&m_receiver, [this, token, done = std::move(done)](const Value &value) {
                if (token.stop_requested())
                    return;
                m_isRunning = false;
                done(value);
            });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_isRunning = false;
    }
    bool isRunning() const { return m_isRunning; }

private:
    QObject m_receiver;
    std::stop_source m_stop;
    bool m_isRunning = false;
};

} // namespace wj
