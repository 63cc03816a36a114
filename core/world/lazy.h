#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

namespace wj {

/// Works a value out on first use, once, however many threads and copies ask.
template <typename T>
class Lazy
{
public:
    template <typename Make>
    const T &get(Make make) const
    {
        std::call_once(m_state->once, [&] {
            m_state->value.emplace(make());
            m_state->isMade = true;
        });
        return *m_state->value;
    }
    /// Null until it has been worked out.
    const T *peek() const { return m_state->isMade ? &*m_state->value : nullptr; }

private:
    struct State
    {
        std::once_flag once;
        std::atomic<bool> isMade = false;
        std::optional<T> value;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace wj
