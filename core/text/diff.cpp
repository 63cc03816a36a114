#include "core/text/diff.h"

#include "core/text/shared_ends.h"

#include <QHash>

#include <algorithm>
#include <ranges>
#include <span>

namespace wj {
namespace {

class LineIndex
{
public:
    explicit LineIndex(QByteArrayView bytes) : m_bytes(bytes)
    {
        while (m_starts.back() < bytes.size())
            m_starts.push_back(lineFrom(bytes, m_starts.back()).next);
    }
    int size() const { return int(m_starts.size()) - 1; }
    ByteRange range(int first, int end) const { return {m_starts[first], m_starts[end]}; }
    QByteArrayView operator[](int line) const { return range(line, line + 1).in(m_bytes); }

private:
    QByteArrayView m_bytes;
    std::vector<qsizetype> m_starts{0};
};

/// Myers' search. Row d holds, for each diagonal from -d to d, how far into `a` d changes can reach.
using Reaches = std::vector<std::vector<int>>;

bool comesFromAbove(const std::vector<int> &previous, int changes, int diagonal)
{
    const int index = diagonal + changes - 1;
    return diagonal == -changes || (diagonal != changes && previous[index - 1] < previous[index + 1]);
}

template <typename Sequence>
std::optional<Reaches> searchPath(const Sequence &a, const Sequence &b)
{
    constexpr int mostChanges = 2000;
    Reaches reaches;
    for (int changes = 0; changes <= mostChanges; ++changes) {
        reaches.emplace_back(2 * changes + 1);
        for (int diagonal = -changes; diagonal <= changes; diagonal += 2) {
            int x = 0;
            if (changes > 0) {
                const std::vector<int> &previous = reaches[changes - 1];
                x = comesFromAbove(previous, changes, diagonal) ? previous[diagonal + changes]
                                                                : previous[diagonal + changes - 2] + 1;
            }
            while (x < int(a.size()) && x - diagonal < int(b.size()) && a[x] == b[x - diagonal])
                ++x;
            reaches.back()[diagonal + changes] = x;
            if (x == int(a.size()) && x - diagonal == int(b.size()))
                return reaches;
        }
    }
    return std::nullopt;
}

/// The fewest changes or, where there are too many to search for, all from the first difference to the last.
template <typename Sequence>
QList<Hunk> shortestEdit(const Sequence &a, const Sequence &b)
{
    const int sizeA = int(a.size());
    const int sizeB = int(b.size());
    const std::optional<Reaches> reaches = sizeA > 0 && sizeB > 0 ? searchPath(a, b) : std::nullopt;
    if (!reaches) {
        const auto [head, tail] = sharedEnds(std::views::iota(0, sizeA), std::views::iota(0, sizeB),
                                             [&](int one, int other) { return a[one] == b[other]; });
        return sizeA + sizeB == 0 ? QList<Hunk>() : QList<Hunk>{{head, sizeA - tail, head, sizeB - tail}};
    }
    QList<Hunk> hunks;
    int diagonal = sizeA - sizeB;
    for (int changes = int(reaches->size()) - 1; changes > 0; --changes) {
        const std::vector<int> &previous = (*reaches)[changes - 1];
        const bool inserts = comesFromAbove(previous, changes, diagonal);
        diagonal += inserts ? 1 : -1;
        const int x = previous[diagonal + changes - 1];
        const Hunk step{x, x + !inserts, x - diagonal, x - diagonal + inserts};
        if (hunks.isEmpty() || hunks.first().was != step.wasEnd)
            hunks.prepend(step);
        hunks.first().was = step.was;
        hunks.first().now = step.now;
    }
    return hunks;
}

/// Where each list has an item that it has only once, in the old list's order.
QList<Pairing> soleItems(const QList<int> &was, const QList<int> &now)
{
    static constexpr qsizetype repeated = -1;
    const auto placesIn = [](const QList<int> &list) {
        QHash<int, qsizetype> places;
        for (qsizetype index = 0; index < list.size(); ++index)
            places.insert(list[index], places.contains(list[index]) ? repeated : index);
        return places;
    };
    const QHash<int, qsizetype> old = placesIn(was);
    const QHash<int, qsizetype> fresh = placesIn(now);
    QList<Pairing> pairs;
    for (const int item : was) {
        if (old[item] >= 0 && fresh.value(item, repeated) >= 0)
            pairs.append({old[item], fresh[item]});
    }
    return pairs;
}

} // namespace

QList<Pairing> longestChain(const QList<Pairing> &pairs)
{
    QList<qsizetype> ends;
    QList<qsizetype> earlier;
    for (qsizetype index = 0; index < pairs.size(); ++index) {
        const qsizetype length = std::ranges::lower_bound(ends, pairs[index].now, {},
                                                          [&](qsizetype end) { return pairs[end].now; })
                                 - ends.begin();
        earlier.append(length > 0 ? ends[length - 1] : -1);
        ends.resize(std::max(ends.size(), length + 1));
        ends[length] = index;
    }
    QList<Pairing> chain;
    for (qsizetype index = ends.isEmpty() ? -1 : ends.last(); index >= 0; index = earlier[index])
        chain.prepend(pairs[index]);
    return chain;
}

QList<Hunk> hunksBetween(const QList<int> &was, const QList<int> &now)
{
    QList<Pairing> anchors = longestChain(soleItems(was, now));
    anchors.append({was.size(), now.size()});
    QList<Hunk> hunks;
    for (Pairing from; const Pairing &anchor : std::as_const(anchors)) {
        for (const Hunk &hunk : shortestEdit(std::span(was).subspan(from.was, anchor.was - from.was),
                                             std::span(now).subspan(from.now, anchor.now - from.now)))
            hunks.append(
                {from.was + hunk.was, from.was + hunk.wasEnd, from.now + hunk.now, from.now + hunk.nowEnd});
        from = {anchor.was + 1, anchor.now + 1};
    }
    return hunks;
}

QList<Hunk> hunksBetween(const QByteArrayList &was, const QByteArrayList &now)
{
    QHash<QByteArray, int> known;
    const auto numbered = [&known](const QByteArrayList &items) {
        QList<int> numbers;
        for (const QByteArray &item : items) {
            if (!known.contains(item))
                known.insert(item, int(known.size()));
            numbers.append(known.value(item));
        }
        return numbers;
    };
    const QList<int> old = numbered(was);
    return hunksBetween(old, numbered(now));
}

Splices diffLines(QByteArrayView from, QByteArrayView to)
{
    if (from.isEmpty() || to.isEmpty())
        return spliceDifference(from, {0, from.size()}, to);
    const LineIndex a(from);
    const LineIndex b(to);
    return mapped(shortestEdit(a, b), [&](const Hunk &hunk) {
        return Splice{a.range(hunk.was, hunk.wasEnd), b.range(hunk.now, hunk.nowEnd).in(to).toByteArray()};
    });
}

} // namespace wj
