#pragma once

#include <QThreadPool>
#include <QtConcurrentMap>

namespace wj {

/// The result of `work` for each input, in order. A caller with many batches keeps one pool for them all, as
/// new threads take a while to spread over the cores.
template <typename Input, typename Work>
auto mapOnAllCores(QThreadPool &pool, const QList<Input> &inputs, Work work)
{
    using Results = QList<std::invoke_result_t<Work, const Input &>>;
    if (inputs.size() == 1)
        return Results{work(inputs.first())};
    return QtConcurrent::blockingMapped<Results>(&pool, inputs, work);
}

/// Any thread may call it.
template <typename Input, typename Work>
auto mapOnAllCores(const QList<Input> &inputs, Work work)
{
    // Callers that waited in the global pool for more of its threads could take them all, and wait for ever.
    QThreadPool pool;
    return mapOnAllCores(pool, inputs, work);
}

} // namespace wj
