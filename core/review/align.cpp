#include "core/review/align.h"

#include "core/text/diff.h"

#include <QHash>

#include <algorithm>

namespace wj::review {
namespace {

struct Anchor
{
    qsizetype was = 0;
    qsizetype now = 0;
};

/// The longest chain of these that ascends in both lists. They are given in the old list's order.
QList<Anchor> longestChain(const QList<Anchor> &anchors)
{
    QList<qsizetype> ends;
    QList<qsizetype> earlier;
    for (qsizetype index = 0; index < anchors.size(); ++index) {
        const qsizetype length = std::ranges::lower_bound(ends, anchors[index].now, {},
                                                          [&](qsizetype end) { return anchors[end].now; })
                                 - ends.begin();
        earlier.append(length > 0 ? ends[length - 1] : -1);
        ends.resize(std::max(ends.size(), length + 1));
        ends[length] = index;
    }
    QList<Anchor> chain;
    for (qsizetype index = ends.isEmpty() ? -1 : ends.last(); index >= 0; index = earlier[index])
        chain.prepend(anchors[index]);
    return chain;
}

class Aligner
{
public:
    Aligner(const QByteArrayList &was, const QByteArrayList &now) : m_was(numbered(was)), m_now(numbered(now))
    {
    }

    QList<Hunk> run()
    {
        Anchor from;
        QList<Anchor> chain = longestChain(anchors());
        chain.append({m_was.size(), m_now.size()});
        for (const Anchor &anchor : std::as_const(chain)) {
            refine({from.was, anchor.was, from.now, anchor.now});
            from = {anchor.was + 1, anchor.now + 1};
        }
        return m_hunks;
    }

private:
    QList<int> numbered(const QByteArrayList &keys)
    {
        QList<int> numbers;
        for (const QByteArray &key : keys) {
            if (!m_numbers.contains(key))
                m_numbers.insert(key, int(m_numbers.size()));
            numbers.append(m_numbers.value(key));
        }
        return numbers;
    }

    QList<Anchor> anchors() const
    {
        constexpr qsizetype absent = -1;
        constexpr qsizetype repeated = -2;
        const auto placesIn = [this](const QList<int> &list) {
            QList<qsizetype> places(m_numbers.size(), absent);
            for (qsizetype index = 0; index < list.size(); ++index)
                places[list[index]] = places[list[index]] == absent ? index : repeated;
            return places;
        };
        const QList<qsizetype> was = placesIn(m_was);
        const QList<qsizetype> now = placesIn(m_now);
        QList<Anchor> anchors;
        for (const int number : m_was) {
            if (was[number] >= 0 && now[number] >= 0)
                anchors.append({was[number], now[number]});
        }
        return anchors;
    }

    /// Spells each item as a line of one width, for diffLines().
    void refine(const Hunk &gap)
    {
        constexpr qsizetype width = 9;
        const auto linesOf = [](const QList<int> &list, qsizetype begin, qsizetype end) {
            QByteArray lines;
            for (qsizetype index = begin; index < end; ++index)
                lines += QByteArray::number(list[index], 16).rightJustified(width - 1) + '\n';
            return lines;
        };
        qsizetype shift = gap.now - gap.was;
        for (const Splice &splice :
             diffLines(linesOf(m_was, gap.was, gap.wasEnd), linesOf(m_now, gap.now, gap.nowEnd))) {
            const qsizetype was = gap.was + splice.range.begin / width;
            const qsizetype removed = splice.range.size() / width;
            const qsizetype added = splice.bytes.size() / width;
            m_hunks.append({was, was + removed, was + shift, was + shift + added});
            shift += added - removed;
        }
    }

    QHash<QByteArray, int> m_numbers;
    QList<int> m_was;
    QList<int> m_now;
    QList<Hunk> m_hunks;
};

} // namespace

QList<Hunk> hunksBetween(const QByteArrayList &was, const QByteArrayList &now)
{
    return Aligner(was, now).run();
}

} // namespace wj::review
