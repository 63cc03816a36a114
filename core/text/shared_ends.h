#pragma once

#include <QtTypes>

#include <algorithm>

namespace wj {

/// How many items two sequences share at their start, and then how many of the rest at their end.
struct SharedEnds
{
    qsizetype head = 0;
    qsizetype tail = 0;

    template <typename Items>
    Items middleOf(const Items &items) const
    {
        return items.sliced(head, items.size() - head - tail);
    }
};

template <typename Was, typename Now, typename Same = std::ranges::equal_to>
SharedEnds sharedEnds(const Was &was, const Now &now, Same same = {})
{
    const qsizetype most = std::min<qsizetype>(std::ssize(was), std::ssize(now));
    const auto agree = [&](const auto &one, const auto &other, qsizetype count) {
        return std::ranges::equal(one, one + count, other, other + count, same);
    };
    // Comparing blocks of bytes is many times faster than comparing each.
    constexpr qsizetype block = 1024;
    qsizetype head = 0;
    qsizetype tail = 0;
    for (const qsizetype step : {block, qsizetype(1)}) {
        while (head + step <= most && agree(was.begin() + head, now.begin() + head, step))
            head += step;
    }
    for (const qsizetype step : {block, qsizetype(1)}) {
        while (head + tail + step <= most && agree(was.end() - tail - step, now.end() - tail - step, step))
            tail += step;
    }
    return {head, tail};
}

} // namespace wj
