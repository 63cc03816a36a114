#include "core/changes/pairing.h"

#include <queue>
#include <ranges>

namespace wj::changes {
namespace {

/// A record that very many others name says little about any of them.
constexpr qsizetype mostTies = 64;

/// The share of two sorted lists that they have in common.
double overlapOf(const QList<size_t> &a, const QList<size_t> &b)
{
    QList<size_t> shared;
    std::ranges::set_intersection(a, b, std::back_inserter(shared));
    return 2.0 * double(shared.size()) / double(a.size() + b.size());
}

/// Each word with the one before it, sorted.
QList<size_t> phrasesOf(QByteArrayView prose)
{
    constexpr qsizetype enough = 4096;
    QList<size_t> phrases;
    size_t last = 0;
    for (const QByteArray &word : prose.left(enough).toByteArray().simplified().split(' '))
        phrases.append(qHashMulti(0, std::exchange(last, qHash(word)), word));
    std::ranges::sort(phrases);
    return phrases;
}

using Groups = QHash<size_t, QList<int>>;

template <typename Key>
Groups groupsOf(const QList<Candidate> &candidates, Key key)
{
    Groups groups;
    for (int index = 0; index < candidates.size(); ++index)
        groups[std::invoke(key, candidates[index])].append(index);
    return groups;
}

/// Both versions' candidates, and ways to find them.
struct Entrants
{
    const QList<Candidate> &was;
    const QList<Candidate> &now;
    Groups oldContents = groupsOf(was, &Candidate::content);
    Groups newContents = groupsOf(now, &Candidate::content);
    Groups newPlaces = groupsOf(now, &Candidate::place);
    Groups oldProse = groupsOf(was, &Candidate::prose);
    Groups newProse = groupsOf(now, &Candidate::prose);

    /// The one new record with prose that only this old one had, or -1.
    int heirToProseOf(int old) const
    {
        const QList<int> heirs = newProse.value(was[old].prose);
        return was[old].prose != 0 && heirs.size() == 1 && oldProse[was[old].prose].size() == 1
                       && now[heirs[0]].family == was[old].family
                   ? heirs[0]
                   : -1;
    }

    /// Twins say just the same, as the rooms of a maze do.
    bool hasTwin(int old) const
    {
        return oldContents[was[old].content].size() > 1 || newContents.value(was[old].content).size() > 1;
    }
    bool twinsCameOrWent(int old) const
    {
        return hasTwin(old)
               && oldContents[was[old].content].size() != newContents.value(was[old].content).size();
    }
};

enum class Twins { KeepTheirKeys, FollowTheirTies };

/// Starts from the records that have not changed, and spreads along their ties, the likeliest pair first.
class Pairer
{
public:
    Pairer(const Entrants &all, Twins twins)
        : m_all(all), m_twins(twins), m_partners(all.was.size()), m_origins(all.now.size(), -1)
    {
        for (int old = 0; old < all.was.size(); ++old) {
            if (all.was[old].known.index >= 0)
                link(old, all.was[old].known.index, all.was[old].known.isDoubtful);
        }
        for (int old = 0; old < all.was.size(); ++old) {
            if (twins == Twins::FollowTheirTies && all.hasTwin(old))
                continue;
            for (const int fresh : all.newPlaces.value(all.was[old].place)) {
                if (isFree(old, fresh) && all.now[fresh].content == all.was[old].content)
                    link(old, fresh, false);
            }
        }
        offerLookAlikes();
        spread();
        pairLeftoverKeys(Proof::Needed);
        pairLeftoverProse();
        pairLeftoverTwins();
        pairLeftoverKeys(Proof::None);
    }

    const QList<Partner> &partners() const { return m_partners; }

    struct Evidence
    {
        int agreeing = 0;
        int differing = 0;
    };
    /// Of the ties whose other ends are known.
    Evidence evidenceOf(int old, int fresh) const
    {
        QList<Tie> expected;
        for (const Tie &tie : m_all.was[old].ties.first(std::min(mostTies, m_all.was[old].ties.size()))) {
            if (tie.other < 0 || m_partners[tie.other].index >= 0)
                expected.append({tie.label, tie.other < 0 ? tie.other : m_partners[tie.other].index});
        }
        const QList<Tie> &ties = m_all.now[fresh].ties;
        const int agreeing = int(std::ranges::count_if(
            expected, [&](const Tie &tie) { return std::ranges::binary_search(ties, tie); }));
        const int known =
            int(std::ranges::count_if(ties.first(std::min(mostTies, ties.size())), [&](const Tie &tie) {
                return tie.other < 0 || m_origins[tie.other] >= 0;
            }));
        return {agreeing, std::max(int(expected.size()), known) - agreeing};
    }

private:
    enum class Proof { Needed, None };
    struct Offer
    {
        double score = 0;
        int old = 0;
        int fresh = 0;

        /// Equal offers go in file order.
        bool operator<(const Offer &other) const
        {
            return std::tuple(score, other.old, other.fresh) < std::tuple(other.score, old, fresh);
        }
    };

    bool isFree(int old, int fresh) const { return m_partners[old].index < 0 && m_origins[fresh] < 0; }

    void link(int old, int fresh, bool isDoubtful)
    {
        m_partners[old] = {fresh, isDoubtful};
        m_origins[fresh] = old;
    }

    /// A key counts for nothing once it belongs to what another record said, as after a renumbering.
    bool keepsKey(int old, int fresh) const
    {
        const Candidate &a = m_all.was[old];
        const Candidate &b = m_all.now[fresh];
        return a.place == b.place && (a.content == b.content || !m_all.oldContents.contains(b.content));
    }

    double scoreOf(int old, int fresh) const
    {
        const auto [agreeing, differing] = evidenceOf(old, fresh);
        const bool isMereTwin =
            agreeing == 0 && m_all.hasTwin(old) && m_all.was[old].content == m_all.now[fresh].content;
        const double keyWeight = m_twins == Twins::FollowTheirTies && m_all.hasTwin(old) ? 0.001 : 0.35;
        return likenessOf(m_all.was[old], m_all.now[fresh])
               + 0.6 * (agreeing - 1.5 * differing) / (agreeing + differing + 1)
               + (keepsKey(old, fresh) ? keyWeight : 0) - (isMereTwin ? 0.3 : 0);
    }

    void offer(int old, int fresh)
    {
        if (old < m_all.was.size() && fresh < m_all.now.size() && isFree(old, fresh)
            && m_all.was[old].family == m_all.now[fresh].family)
            m_offers.push({scoreOf(old, fresh), old, fresh});
    }

    /// The records at the same ties of a pair, and those that follow it in their files.
    void offerNeighbours(int old, int fresh)
    {
        offer(old + 1, fresh + 1);
        const QList<Tie> &oldTies = m_all.was[old].ties;
        const QList<Tie> &newTies = m_all.now[fresh].ties;
        if (std::max(oldTies.size(), newTies.size()) > mostTies)
            return;
        for (const Tie &tie : oldTies) {
            if (tie.other < 0 || m_partners[tie.other].index >= 0)
                continue;
            for (const Tie &like : std::ranges::equal_range(newTies, tie.label, {}, &Tie::label)) {
                if (like.other >= 0)
                    offer(tie.other, like.other);
            }
        }
    }

    void offerLookAlikes()
    {
        constexpr qsizetype mostAlike = 8;
        const auto marksOf = [](const Candidate &one) {
            QList<size_t> marks{one.place, one.content, one.portrait.name, one.prose};
            for (const Tie &tie : one.ties) {
                if (tie.other < 0)
                    marks.append(qHashMulti(0, tie.label, tie.other));
            }
            marks.removeAll(0U);
            return marks;
        };
        Groups marked;
        for (int fresh = 0; fresh < m_origins.size(); ++fresh) {
            if (m_origins[fresh] >= 0)
                continue;
            for (const size_t mark : marksOf(m_all.now[fresh]))
                marked[mark].append(fresh);
        }
        if (marked.isEmpty())
            return;
        for (int old = 0; old < m_partners.size(); ++old) {
            if (m_partners[old].index >= 0) {
                offerNeighbours(old, m_partners[old].index);
                continue;
            }
            for (const size_t mark : marksOf(m_all.was[old])) {
                if (const QList<int> alike = marked.value(mark); alike.size() <= mostAlike)
                    std::ranges::for_each(alike, [&](int fresh) { offer(old, fresh); });
            }
        }
    }

    void spread()
    {
        constexpr double leastScore = 0.55;
        while (!m_offers.empty()) {
            const auto [offered, old, fresh] = m_offers.top();
            m_offers.pop();
            if (!isFree(old, fresh))
                continue;
            // Pairs that were made since may speak against it.
            if (const double score = scoreOf(old, fresh); score < offered) {
                m_offers.push({score, old, fresh});
            } else if (score >= leastScore) {
                link(old, fresh, isDoubtful(old, fresh));
                offerNeighbours(old, fresh);
            }
        }
    }

    /// With a new key, it might as well be a stranger that was made when the old record was deleted.
    bool isDoubtful(int old, int fresh) const
    {
        if (m_all.was[old].place == m_all.now[fresh].place || m_all.heirToProseOf(old) == fresh)
            return false;
        const auto [agreeing, differing] = evidenceOf(old, fresh);
        const double likeness = likenessOf(m_all.was[old], m_all.now[fresh]);
        return agreeing > 0 ? likeness < 0.5 : likeness < 0.8 || differing > 0 || m_all.twinsCameOrWent(old);
    }

    /// A program that renumbers a record in one file only breaks all its ties to the others.
    void pairLeftoverProse()
    {
        for (int old = 0; old < m_partners.size(); ++old) {
            if (const int fresh = m_partners[old].index < 0 ? m_all.heirToProseOf(old) : -1;
                fresh >= 0 && isFree(old, fresh)) {
                link(old, fresh, false);
                offerNeighbours(old, fresh);
            }
        }
        spread();
    }

    /// In order, as a renumbering keeps it.
    void pairLeftoverTwins()
    {
        QHash<size_t, qsizetype> passed;
        for (int old = 0; old < m_partners.size(); ++old) {
            if (m_partners[old].index >= 0)
                continue;
            const size_t content = m_all.was[old].content;
            const QList<int> twins = m_all.newContents.value(content);
            qsizetype &next = passed[content];
            while (next < twins.size() && !isFree(old, twins[next]))
                ++next;
            if (next == twins.size())
                continue;
            link(old, twins[next], m_all.twinsCameOrWent(old) || isDoubtful(old, twins[next]));
            offerNeighbours(old, twins[next]);
            spread();
        }
    }

    /// A record that was rewritten altogether, or joined up anew, or else replaced.
    void pairLeftoverKeys(Proof proof)
    {
        for (int old = 0; old < m_partners.size(); ++old) {
            for (const int fresh : m_all.newPlaces.value(m_all.was[old].place)) {
                if (!isFree(old, fresh))
                    continue;
                const auto [agreeing, differing] = evidenceOf(old, fresh);
                // A record with no prose may have had nothing but its name to keep.
                const bool isTerse =
                    m_all.was[old].portrait.prose.isEmpty() && m_all.now[fresh].portrait.prose.isEmpty();
                const double needed = differing > 0 ? 0.6 : isTerse ? 0 : 0.3;
                const bool isProved =
                    (agreeing > 0 && differing == 0)
                    || (keepsKey(old, fresh) && likenessOf(m_all.was[old], m_all.now[fresh]) >= needed);
                if (isProved || (proof == Proof::None && differing == 0))
                    link(old, fresh, !isProved);
            }
        }
    }

    const Entrants &m_all;
    Twins m_twins;
    QList<Partner> m_partners;
    QList<int> m_origins;
    std::priority_queue<Offer> m_offers;
};

/// The old records on which two pairings differ, in groups that can be chosen apart from each other.
QList<QList<int>> disputesBetween(const Entrants &all, const QList<Partner> &a, const QList<Partner> &b)
{
    const auto isDisputed = [&](int old) { return old >= 0 && a[old].index != b[old].index; };
    QMultiHash<int, int> suitors;
    for (int old = 0; old < a.size(); ++old) {
        if (isDisputed(old))
            suitors += {{a[old].index, old}, {b[old].index, old}};
    }
    suitors.remove(-1);
    QList<QList<int>> disputes;
    QList<bool> isTaken(a.size(), false);
    for (int first = 0; first < a.size(); ++first) {
        QList<int> group;
        const auto take = [&](int old) {
            if (isDisputed(old) && !std::exchange(isTaken[old], true))
                group.append(old);
        };
        take(first);
        for (qsizetype next = 0; next < group.size();) {
            const int old = group[next++];
            std::ranges::for_each(suitors.values(a[old].index) + suitors.values(b[old].index), take);
            std::ranges::for_each(all.was[old].ties, take, &Tie::other);
        }
        std::ranges::sort(group);
        if (!group.isEmpty())
            disputes.append(group);
    }
    return disputes;
}

/// How many edits it takes to explain these records so. Renumbering a run of them is one.
int effortOf(const Entrants &all, const Pairer &pairer, const QList<int> &records)
{
    constexpr int rewriting = 4;
    int effort = 0;
    int lastRenumbered = -2;
    for (const int old : records) {
        const int fresh = pairer.partners()[old].index;
        if (const int heir = all.heirToProseOf(old); heir >= 0 && heir != fresh)
            effort += rewriting;
        if (fresh < 0) {
            effort += 2 + int(all.was[old].ties.size()); // it goes, and the other pairing's partner comes
            continue;
        }
        const Candidate &a = all.was[old];
        const Candidate &b = all.now[fresh];
        effort += a.content == b.content ? 0 : 1 + int(rewriting * (1 - likenessOf(a, b)));
        // Ties to records that came or went are edits too.
        effort +=
            std::max(pairer.evidenceOf(old, fresh).differing, int(std::abs(a.ties.size() - b.ties.size())));
        if (a.place != b.place && std::exchange(lastRenumbered, fresh) + 1 != fresh)
            ++effort;
    }
    return effort;
}

/// Renumbered twins whose ties do not bear out their pairing may well have been taken for each other.
void doubtMisfits(const Entrants &all, const QList<int> &twins, QList<Partner> &partners)
{
    const auto isRenumbered = [&](int old) {
        return partners[old].index >= 0 && all.was[old].place != all.now[partners[old].index].place;
    };
    if (twins.size() == 1 || std::ranges::none_of(twins, isRenumbered))
        return;
    QList<int> misfits = twins;
    misfits.removeIf([&](int old) {
        const auto holds = [&](const Tie &tie) {
            const int other = tie.other < 0 ? tie.other : partners[tie.other].index;
            return (tie.other >= 0 && other < 0)
                   || std::ranges::binary_search(all.now[partners[old].index].ties, Tie{tie.label, other});
        };
        return partners[old].index < 0 || std::ranges::all_of(all.was[old].ties, holds);
    });
    for (const int old : std::as_const(misfits))
        partners[old].isDoubtful |= misfits.size() > 1 && all.was[old].known.index < 0;
}

} // namespace

double likenessOf(const Candidate &a, const Candidate &b)
{
    if (a.content == b.content)
        return 1;
    double score = 0;
    double weights = 0;
    const auto weigh = [&](double weight, double likeness) {
        score += weight * likeness;
        weights += weight;
    };
    if (a.portrait.name != 0 || b.portrait.name != 0)
        weigh(0.35, a.portrait.name == b.portrait.name ? 1 : 0);
    if (!a.portrait.prose.isEmpty() || !b.portrait.prose.isEmpty())
        weigh(0.45, overlapOf(phrasesOf(a.portrait.prose), phrasesOf(b.portrait.prose)));
    if (!a.portrait.traits.isEmpty() || !b.portrait.traits.isEmpty())
        weigh(0.2, overlapOf(a.portrait.traits, b.portrait.traits));
    return weights > 0 ? score / weights : 0;
}

QList<Partner> pairUp(const QList<Candidate> &was, const QList<Candidate> &now)
{
    // Twins that were renumbered look like twins that were not, so both accounts are tried.
    const Entrants all{was, now};
    const Pairer byKeys(all, Twins::KeepTheirKeys);
    QList<Partner> partners = byKeys.partners();
    const auto isPlain = [&](int old) {
        const int fresh = partners[old].index;
        return !all.hasTwin(old)
               || (fresh >= 0 && was[old].place == now[fresh].place
                   && byKeys.evidenceOf(old, fresh).differing == 0);
    };
    if (std::ranges::all_of(std::views::iota(0, int(was.size())), isPlain))
        return partners;
    const Pairer byTies(all, Twins::FollowTheirTies);
    for (const QList<int> &dispute : disputesBetween(all, byKeys.partners(), byTies.partners())) {
        const int saving = effortOf(all, byKeys, dispute) - effortOf(all, byTies, dispute);
        for (const int old : dispute) {
            if (saving > 0)
                partners[old] = byTies.partners()[old];
            partners[old].isDoubtful |= saving == 0;
        }
    }
    for (const QList<int> &twins : all.oldContents)
        doubtMisfits(all, twins, partners);
    return partners;
}

} // namespace wj::changes
