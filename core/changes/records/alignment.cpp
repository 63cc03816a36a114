#include "core/changes/records/alignment.h"

#include "core/changes/rules.h"
#include "core/text/diff.h"
#include "core/text/shared_ends.h"

#include <numeric>

namespace wj::changes {
namespace {

/// Tells repeats of a name apart by counting them.
class Namer
{
public:
    QByteArray operator()(const QByteArray &name)
    {
        const int uses = m_uses[name]++;
        return uses == 0 ? name : name + '#' + QByteArray::number(uses);
    }

private:
    QHash<QByteArray, int> m_uses;
};

QByteArray spellingOf(const Piece &piece)
{
    return piece.slot.isEmpty() ? '=' + QByteArray::number(quint64(hashOfWords(piece.bytes)), 36)
                                : piece.slot;
}

/// Finds which of the base's parts each of one side's is, where they have no slots.
class SequenceMatcher
{
public:
    SequenceMatcher(const QList<Piece> &was, const QList<Piece> &now)
        : m_was(was), m_now(now), m_origins(now.size(), -1), m_isTaken(was.size(), false)
    {
        if (std::ranges::none_of(now, [](const Piece &piece) { return piece.slot.isEmpty(); }))
            return;
        const QList<Hunk> hunks = pairUnchanged();
        const Hunk everywhere{0, was.size(), 0, now.size()};
        pairBy(everywhere, spellingOf);
        const auto cluesIn = [](const Piece &piece) { return piece.clues.size(); };
        for (qsizetype clue = 0; clue < cluesIn(std::ranges::max(now, {}, cluesIn)); ++clue) {
            const auto clueOf = [clue](const Piece &piece) { return piece.clues.value(clue); };
            for (const Hunk &hunk : hunks + QList{everywhere})
                pairBy(hunk, clueOf);
        }
        for (const Hunk &hunk : hunks)
            pairBy(hunk, [](const Piece &piece) { return piece.kin; });
        keepTwinsInOrder();
    }

    const QList<qsizetype> &origins() const { return m_origins; }

private:
    void link(qsizetype was, qsizetype now)
    {
        m_origins[now] = was;
        m_isTaken[was] = true;
    }

    QList<Hunk> pairUnchanged()
    {
        const QByteArrayList was = mapped(m_was, spellingOf);
        const QByteArrayList now = mapped(m_now, spellingOf);
        // From both ends first, so that a change in a run of equal parts is found where it was made.
        const SharedEnds ends = sharedEnds(was, now);
        const qsizetype head = ends.head;
        QList<Hunk> hunks = hunksBetween(ends.middleOf(was), ends.middleOf(now));
        for (Hunk &hunk : hunks)
            hunk = {hunk.was + head, hunk.wasEnd + head, hunk.now + head, hunk.nowEnd + head};
        for (qsizetype at = 0; const Hunk &hunk : hunks + QList<Hunk>{{was.size(), was.size(), now.size()}}) {
            for (; at < hunk.was; ++at)
                link(at, hunk.now - (hunk.was - at));
            at = hunk.wasEnd;
        }
        return hunks;
    }

    /// In order, among those that are left and have the same mark.
    void pairBy(const Hunk &within, const std::function<QByteArray(const Piece &)> &markOf)
    {
        QHash<QByteArray, QList<qsizetype>> waiting;
        for (qsizetype was = within.was; was < within.wasEnd; ++was) {
            if (!m_isTaken[was] && m_was[was].slot.isEmpty())
                waiting[markOf(m_was[was])].append(was);
        }
        waiting.remove({});
        for (qsizetype now = within.now; now < within.nowEnd && !waiting.isEmpty(); ++now) {
            const bool isLeft = m_origins[now] < 0 && m_now[now].slot.isEmpty();
            if (const auto found = isLeft ? waiting.find(markOf(m_now[now])) : waiting.end();
                found != waiting.end() && !found->isEmpty())
                link(found->takeFirst(), now);
        }
    }

    /// A diff may take a change to one of several equal parts for a change to another, and a move.
    void keepTwinsInOrder()
    {
        QList<qsizetype> runStarts;
        for (qsizetype was = 0; was < m_was.size(); ++was)
            runStarts.append(was > 0 && m_was[was].bytes == m_was[was - 1].bytes ? runStarts.last() : was);
        QList<qsizetype> next(m_was.size());
        std::iota(next.begin(), next.end(), 0);
        for (qsizetype &origin : m_origins) {
            if (origin < 0)
                continue;
            qsizetype &twin = next[runStarts[origin]];
            while (!m_isTaken[twin])
                ++twin;
            origin = twin++;
        }
    }

    const QList<Piece> &m_was;
    const QList<Piece> &m_now;
    QList<qsizetype> m_origins;
    QList<bool> m_isTaken;
};

} // namespace

Versions<QByteArrayList> namesOfParts(const Versions<QList<Piece>> &parts)
{
    QByteArrayList base;
    std::ranges::transform(
        parts.base, std::back_inserter(base),
        [namer = Namer()](const Piece &piece) mutable { return namer(spellingOf(piece)); });
    const auto namesOf = [&](const QList<Piece> &side) {
        const SequenceMatcher matcher(parts.base, side);
        Namer namer;
        QByteArrayList names;
        for (qsizetype index = 0; index < side.size(); ++index) {
            const Piece &piece = side[index];
            if (!piece.slot.isEmpty())
                names.append(namer(piece.slot));
            else if (const qsizetype origin = matcher.origins()[index]; origin >= 0)
                names.append(base[origin]);
            else
                names.append(namer('+' + (piece.claim.isEmpty() ? spellingOf(piece) : piece.claim)));
        }
        return names;
    };
    return {base, namesOf(parts.ours), namesOf(parts.theirs)};
}

} // namespace wj::changes
