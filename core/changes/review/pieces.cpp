#include "core/changes/review/pieces.h"

#include "core/text/diff.h"
#include "core/text/shared_ends.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace wj::review {
namespace {

/// A version whose pieces cover all of its range.
struct Tiling
{
    explicit Tiling(const Version &version) : bytes(version.bytes), end(version.range.end)
    {
        qsizetype at = version.range.begin;
        const auto fillTo = [&](qsizetype limit) {
            while (at < limit) {
                const qsizetype next = lineFrom(bytes.first(limit), at).next;
                pieces.append(Piece{ByteRange{std::exchange(at, next), next}});
            }
        };
        for (const Piece &piece : version.pieces) {
            if (piece.range.begin < at || piece.range.end > end)
                continue;
            fillTo(piece.range.begin);
            pieces.append(piece);
            at = piece.range.end;
        }
        fillTo(end);
    }

    QByteArrayView textOf(qsizetype at) const { return pieces[at].range.in(bytes); }
    qsizetype startOf(qsizetype at) const { return at < pieces.size() ? pieces[at].range.begin : end; }
    bool isFiller(qsizetype at) const { return pieces[at].index < 0; }
    bool isWhole(qsizetype at) const { return !isFiller(at) && pieces[at].standsAlone; }
    qsizetype endOfFiller(qsizetype at, qsizetype limit) const
    {
        while (at < limit && isFiller(at))
            ++at;
        return at;
    }
    qsizetype startOfFiller(qsizetype at, qsizetype limit) const
    {
        while (at > limit && isFiller(at - 1))
            --at;
        return at;
    }
    QList<int> indexesIn(qsizetype first, qsizetype limit) const
    {
        QList<int> indexes;
        for (; first < limit; ++first) {
            if (!isFiller(first))
                indexes.append(pieces[first].index);
        }
        return indexes;
    }
    bool standAlone(qsizetype first, qsizetype limit) const
    {
        return std::all_of(pieces.begin() + first, pieces.begin() + limit, std::mem_fn(&Piece::standsAlone));
    }
    void makeKeys(const Version &version)
    {
        for (qsizetype at = 0; at < pieces.size(); ++at) {
            const QByteArray key = isFiller(at) ? QByteArray() : version.keyOf(pieces[at].index);
            keys.append(key.isEmpty() ? (isFiller(at) ? '\1' : '\2') + textOf(at).toByteArray() : key);
        }
    }
    /// -1 if its key does not start with one.
    qint64 numberOf(qsizetype at) const
    {
        const QByteArray &key = keys[at];
        const auto digits =
            std::ranges::find_if(key, [](char c) { return c < '0' || c > '9'; }) - key.begin();
        return digits == 0 ? -1 : key.first(digits).toLongLong();
    }

    QByteArrayView bytes;
    qsizetype end;
    QList<Piece> pieces;
    QByteArrayList keys;
};

class Matcher
{
public:
    Matcher(const Version &was, const Version &now, const std::function<bool(int, int)> &areAlike)
        : m_was(was), m_now(now), m_areAlike(areAlike)
    {
        dropSharedEnds();
        m_was.makeKeys(was);
        m_now.makeKeys(now);
    }

    QList<Step> run()
    {
        QList<Hunk> hunks = hunksBetween(m_was.keys, m_now.keys);
        findMoves(hunks);
        hunks.append({m_was.keys.size(), m_was.keys.size(), m_now.keys.size(), m_now.keys.size()});
        for (qsizetype was = 0; const Hunk &hunk : std::as_const(hunks)) {
            for (; was < hunk.was; ++was)
                pair(was, hunk.now - (hunk.was - was));
            splitAtLikenesses(hunk);
            was = hunk.wasEnd;
        }
        // The same bytes may be read as other pieces, after a change elsewhere.
        m_steps.removeIf([this](const Step &step) {
            return step.kind != Step::Moved && step.was.in(m_was.bytes) == step.now.in(m_now.bytes);
        });
        return m_steps;
    }

private:
    /// So that one edit in a large file needs no keys for the rest.
    void dropSharedEnds()
    {
        const auto isShared = [this](qsizetype was, qsizetype now) {
            return m_was.pieces[was].standsAlone && m_was.isFiller(was) == m_now.isFiller(now)
                   && m_was.textOf(was) == m_now.textOf(now);
        };
        const auto places = [](const Tiling &side) { return std::views::iota(0, int(side.pieces.size())); };
        const SharedEnds ends = sharedEnds(places(m_was), places(m_now), isShared);
        for (Tiling *side : {&m_was, &m_now}) {
            side->end = side->startOf(side->pieces.size() - ends.tail);
            side->pieces = ends.middleOf(side->pieces);
        }
    }

    void findMoves(const QList<Hunk> &hunks)
    {
        QHash<QByteArray, qsizetype> arrivals;
        for (const Hunk &hunk : hunks) {
            for (qsizetype now = hunk.now; now < hunk.nowEnd; ++now) {
                if (m_now.isWhole(now))
                    arrivals.insert(m_now.keys[now], now);
            }
        }
        for (const Hunk &hunk : hunks) {
            for (qsizetype was = hunk.was; was < hunk.wasEnd; ++was) {
                const qsizetype now = arrivals.value(m_was.keys[was], -1);
                if (now < 0 || (hunk.now <= now && now < hunk.nowEnd) || !m_was.isWhole(was))
                    continue;
                m_moves.insert(was, now);
                m_arrived.insert(now);
                arrivals.remove(m_was.keys[was]);
            }
        }
    }

    void add(Step::Kind kind, const Hunk &hunk)
    {
        m_steps.append({kind,
                        {m_was.startOf(hunk.was), m_was.startOf(hunk.wasEnd)},
                        {m_now.startOf(hunk.now), m_now.startOf(hunk.nowEnd)},
                        m_was.indexesIn(hunk.was, hunk.wasEnd),
                        m_now.indexesIn(hunk.now, hunk.nowEnd)});
    }

    void pair(qsizetype was, qsizetype now)
    {
        if (m_was.textOf(was) != m_now.textOf(now))
            add(Step::Paired, {was, was + 1, now, now + 1});
    }

    void splitAtLikenesses(Hunk rest)
    {
        constexpr qsizetype mostTried = 8;
        for (qsizetype was = rest.was; was < rest.wasEnd; ++was) {
            if (!m_was.isWhole(was) || m_moves.contains(was))
                continue;
            for (qsizetype now = rest.now; now < std::min(rest.nowEnd, rest.now + mostTried); ++now) {
                if (!m_now.isWhole(now) || m_arrived.contains(now)
                    || !m_areAlike(m_was.pieces[was].index, m_now.pieces[now].index))
                    continue;
                addUnmatched({rest.was, was, rest.now, now});
                pair(was, now);
                rest.was = was + 1;
                rest.now = now + 1;
                break;
            }
        }
        addUnmatched(rest);
    }

    void addUnmatched(Hunk hunk)
    {
        if (!m_was.standAlone(hunk.was, hunk.wasEnd) || !m_now.standAlone(hunk.now, hunk.nowEnd))
            return add(Step::Swapped, hunk);
        // Filler at the same end of both goes together: it may be what closes a record.
        const Hunk tail{m_was.startOfFiller(hunk.wasEnd, hunk.was), hunk.wasEnd,
                        m_now.startOfFiller(hunk.nowEnd, hunk.now), hunk.nowEnd};
        const bool hasTail = tail.was < tail.wasEnd && tail.now < tail.nowEnd;
        if (hasTail)
            hunk = {hunk.was, tail.was, hunk.now, tail.now};
        const Hunk head{hunk.was, m_was.endOfFiller(hunk.was, hunk.wasEnd), hunk.now,
                        m_now.endOfFiller(hunk.now, hunk.nowEnd)};
        if (head.was < head.wasEnd && head.now < head.nowEnd) {
            add(Step::Swapped, head);
            hunk = {head.wasEnd, hunk.wasEnd, head.nowEnd, hunk.nowEnd};
        }
        while (hunk.was < hunk.wasEnd) {
            while (hunk.now < hunk.nowEnd && goesAfter(hunk.was, hunk.now))
                takeNew(hunk);
            takeOld(hunk);
        }
        while (hunk.now < hunk.nowEnd)
            takeNew(hunk);
        if (hasTail)
            add(Step::Swapped, tail);
    }

    bool goesAfter(qsizetype was, qsizetype now) const
    {
        return m_was.pieces[was].staysLast
               || (m_now.numberOf(now) >= 0 && m_now.numberOf(now) < m_was.numberOf(was));
    }

    void takeOld(Hunk &hunk)
    {
        const qsizetype was = hunk.was;
        hunk.was = std::max(was + 1, m_was.endOfFiller(was, hunk.wasEnd));
        if (const qsizetype now = m_moves.value(was, -1); now >= 0) {
            add(Step::Moved, {was, hunk.was, now, now + 1});
            m_steps.last().home = m_now.startOf(hunk.now);
        } else {
            add(m_was.isFiller(was) ? Step::Swapped : Step::Removed, {was, hunk.was, hunk.now, hunk.now});
        }
    }

    void takeNew(Hunk &hunk)
    {
        const qsizetype now = hunk.now;
        hunk.now = std::max(now + 1, m_now.endOfFiller(now, hunk.nowEnd));
        if (!m_arrived.contains(now))
            add(m_now.isFiller(now) ? Step::Swapped : Step::Added, {hunk.was, hunk.was, now, hunk.now});
    }

    Tiling m_was;
    Tiling m_now;
    const std::function<bool(int, int)> &m_areAlike;
    QHash<qsizetype, qsizetype> m_moves;
    QSet<qsizetype> m_arrived;
    QList<Step> m_steps;
};

} // namespace

QList<Step> stepsBetween(const Version &was, const Version &now,
                         const std::function<bool(int, int)> &areAlike)
{
    return Matcher(was, now, areAlike).run();
}

Splices undoOf(const Step &step, QByteArrayView was, QByteArrayView now)
{
    if (step.kind != Step::Moved)
        return {{step.now, step.was.in(was).toByteArray()}};
    Splices splices{{step.now, {}}, {{step.home, step.home}, step.now.in(now).toByteArray()}};
    sortSplices(splices);
    return splices;
}

} // namespace wj::review
