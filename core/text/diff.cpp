#include "core/text/diff.h"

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

std::optional<Reaches> searchPath(const LineIndex &a, const LineIndex &b)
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
            while (x < a.size() && x - diagonal < b.size() && a[x] == b[x - diagonal])
                ++x;
            reaches.back()[diagonal + changes] = x;
            if (x == a.size() && x - diagonal == b.size())
                return reaches;
        }
    }
    return std::nullopt;
}

} // namespace

Splices diffLines(QByteArrayView from, QByteArrayView to)
{
    if (from.isEmpty() || to.isEmpty())
        return spliceDifference(from, {0, from.size()}, to);
    const LineIndex a(from);
    const LineIndex b(to);
    const std::optional<Reaches> reaches = searchPath(a, b);
    if (!reaches) {
        const ByteRange differing = spanOf(spliceDifference(from, {0, from.size()}, to));
        const ByteRange lines{lineStart(from, differing.begin), lineFrom(from, differing.end).next};
        return {{lines, ByteRange{lines.begin, lines.end + to.size() - from.size()}.in(to).toByteArray()}};
    }
    Splices splices;
    int diagonal = a.size() - b.size();
    for (int changes = int(reaches->size()) - 1; changes > 0; --changes) {
        const std::vector<int> &previous = (*reaches)[changes - 1];
        const bool inserts = comesFromAbove(previous, changes, diagonal);
        diagonal += inserts ? 1 : -1;
        const int x = previous[diagonal + changes - 1];
        const ByteRange removed = a.range(x, inserts ? x : x + 1);
        if (splices.isEmpty() || splices.first().range.begin != removed.end)
            splices.prepend({removed, {}});
        splices.first().range.begin = removed.begin;
        if (inserts)
            splices.first().bytes.prepend(b[x - diagonal]);
    }
    return splices;
}

} // namespace wj
