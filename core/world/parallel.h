#pragma once

#include <QThreadPool>
#include <QtConcurrentMap>

namespace wj {

/// The result of `work` for each input, in order. Any thread may call it.
template <typename Input, typename Work>
auto mapOnAllCores(const QList<Input> &inputs, Work work)
{
    using Results = QList<std::invoke_result_t<Work, const Input &>>;
    if (inputs.size() == 1)
        return Results{work(inputs.first())};
    // Callers that waited in the global pool for more of its threads could take them all, and wait for ever.
    QThreadPool pool;
    return QtConcurrent::blockingMapped<Results>(&pool, inputs, work);
}

} // namespace wj
