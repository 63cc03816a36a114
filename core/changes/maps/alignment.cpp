#include "core/changes/maps/alignment.h"

#include <QMap>

#include <algorithm>
#include <numeric>

namespace wj::changes::maps {
namespace {

using Code = Grid::Code;

template <typename OffsetAt>
Pairs pairsBy(Span was, Span now, const OffsetAt &offsetAt)
{
    Pairs pairs;
    for (int place = now.first; place <= now.last; ++place) {
        if (const std::optional<int> offset = offsetAt(place); offset && was.contains(place - *offset)) {
            pairs.was.push_back(place - *offset - was.first);
            pairs.now.push_back(place - now.first);
        }
    }
    return pairs;
}

Pairs pairsOf(const Axis &axis, Span was, Span now)
{
    return pairsBy(was, now, [&](int place) {
        const int line = axis.lineAt(place);
        return axis.placeOf(line) == place ? std::optional(place - line) : std::nullopt;
    });
}

/// A window that each version has just once.
struct Anchor
{
    QPoint place;
    QPoint offset;
};

QList<Anchor> anchorsOf(const Grid &was, const Grid &now)
{
    constexpr qint64 enough = 8000;
    const qint64 area = qint64(was.box().width()) * was.box().height();
    const int side = area > enough ? 8 : 3;
    int rarity = int(std::bit_ceil(quint64(area / enough)));
    std::vector<Window> old = windowsOf(was, side, rarity);
    if (rarity > 1 && std::ssize(old) < enough / 16) {
        rarity = std::max(int(std::bit_floor(quint64(rarity * std::ssize(old) / enough))), 1);
        old = windowsOf(was, side, rarity);
    }
    const std::vector<Window> fresh = windowsOf(now, side, rarity);
    const auto isSole = [](const std::vector<Window> &all, size_t at) {
        return (at == 0 || all[at - 1].hash != all[at].hash)
               && (at + 1 == all.size() || all[at + 1].hash != all[at].hash);
    };
    QList<Anchor> anchors;
    for (size_t at = 0, other = 0; at < fresh.size(); ++at) {
        while (other < old.size() && old[other].hash < fresh[at].hash)
            ++other;
        if (other < old.size() && old[other].hash == fresh[at].hash && isSole(old, other)
            && isSole(fresh, at))
            anchors.append({fresh[at].corner, fresh[at].corner - old[other].corner});
    }
    return anchors;
}

QList<int> commonestFirst(const QMap<int, int> &votes)
{
    QList<int> values = votes.keys();
    std::ranges::stable_sort(values, std::greater(), [&](int value) { return votes[value]; });
    return values;
}

/// The offsets worth trying: those that the edges suggest, and the anchors.
QList<int> offsetsFor(Span was, Span now, const QList<Anchor> &anchors, Qt::Orientation way)
{
    constexpr int most = 40;
    QMap<int, int> votes;
    for (const Anchor &anchor : anchors)
        ++votes[way == Qt::Horizontal ? anchor.offset.x() : anchor.offset.y()];
    const int atStart = now.first - was.first;
    const int atEnd = now.last - was.last;
    QList<int> wanted = QList{0, atStart, atEnd} + commonestFirst(votes);
    // A strip between two seams may be too narrow to hold an anchor.
    for (int offset = std::min(atStart, atEnd); offset < std::max(atStart, atEnd) && wanted.size() < 12;)
        wanted.append(++offset);
    QList<int> offsets;
    for (const int offset : std::as_const(wanted)) {
        if (offsets.size() < most && !offsets.contains(offset))
            offsets.append(offset);
    }
    return offsets;
}

class Aligner
{
public:
    Aligner(const Grid &was, const Grid &now)
        : m_was(was), m_now(now), m_anchors(anchorsOf(was, now)),
          m_columns{was.extent(Qt::Horizontal), now.extent(Qt::Horizontal)},
          m_rows{was.extent(Qt::Vertical), now.extent(Qt::Vertical)}
    {
    }

    /// Columns can be compared only once rows are paired, and rows once columns are. So it goes from each of
    /// several guesses at the rows to the columns, and back.
    Alignment run() const
    {
        Alignment best;
        Fit bestFit;
        std::optional<std::pair<qint64, bool>> bestRank;
        QList<Pairs> tried;
        for (Pairs rows : guesses()) {
            for (int round = 0; round < 3 && !rows.now.empty() && !tried.contains(rows); ++round) {
                tried.append(rows);
                Alignment found{search(Qt::Horizontal, rows)};
                found.rows = search(Qt::Vertical, pairsOf(found.columns, m_columns.was, m_columns.now));
                rows = pairsOf(found.rows, m_rows.was, m_rows.now);
                // Columns that were compared along the wrong rows may be right, but have needless doubts.
                const Fit fit = fitOf(found);
                if (const std::pair rank(fit.score(), rows == tried.last()); rank > bestRank)
                    std::tie(best, bestFit, bestRank) = std::tie(found, fit, rank);
            }
            if (bestRank && bestRank->second && bestFit.changed == 0 && bestFit.same == m_was.count())
                break;
        }
        return checked(best, bestFit);
    }

private:
    struct Extents
    {
        Span was;
        Span now;
    };
    /// Counts the paired cells, but for void on void.
    struct Fit
    {
        qint64 same = 0;
        qint64 changed = 0;
        qint64 erased = 0; ///< among the changed

        qint64 score() const { return same - 3 * changed; }
    };

    QList<Pairs> guesses() const
    {
        QMap<int, QMap<int, int>> votes;
        for (const Anchor &anchor : m_anchors)
            ++votes[anchor.place.y()][anchor.offset.y()];
        const auto voted = [&](int y) {
            const auto row = std::as_const(votes).lowerBound(y);
            return commonestFirst(row == votes.cend() ? votes.last() : *row).first();
        };
        const auto &[was, now] = m_rows;
        QList<Pairs> guesses;
        for (const int offset : {0, now.first - was.first, now.last - was.last})
            guesses.append(pairsBy(was, now, [offset](int) { return offset; }));
        if (!votes.isEmpty())
            guesses.append(pairsBy(was, now, voted));
        return guesses;
    }

    Axis search(Qt::Orientation way, const Pairs &crossing) const
    {
        return cheapestAxis(m_was, m_now, way, crossing,
                            offsetsFor(m_was.extent(way), m_now.extent(way), m_anchors, way));
    }

    Fit fitOf(const Alignment &alignment) const
    {
        const Pairs columns = pairsOf(alignment.columns, m_columns.was, m_columns.now);
        const Pairs rows = pairsOf(alignment.rows, m_rows.was, m_rows.now);
        Fit fit;
        for (size_t row = 0; row < rows.now.size(); ++row) {
            const Code *old = m_was.row(m_rows.was.first + rows.was[row]);
            const Code *fresh = m_now.row(m_rows.now.first + rows.now[row]);
            for (size_t column = 0; column < columns.now.size(); ++column) {
                const Code code = Grid::seen(old[columns.was[column]]);
                const Code now = Grid::seen(fresh[columns.now[column]]);
                fit.same += code == now && code != Grid::blank;
                fit.changed += code != now;
                fit.erased += code != now && now == Grid::blank;
            }
        }
        return fit;
    }

    /// Seams can make a level that was flipped or drawn anew look a little more like its old self.
    Alignment checked(Alignment found, Fit fit) const
    {
        // A selection that was dragged over the edge can look like a shift, with all the rest cropped.
        const bool isStill = found.columns.isStill() && found.rows.isStill();
        const Fit still = isStill ? fit : fitOf({});
        if (!found.shift().isNull() && still.same > fit.same)
            return checked({}, still);
        // One that is most of the level looks like a move of it all, with what it left behind erased.
        const auto movesWhole = [](const Axis &axis, Span was) {
            return std::ranges::all_of(axis.seams, [was](Seam seam) { return seam.at == was.first; });
        };
        const bool mayBeDragged =
            !isStill && fit.erased > 0 && still.same >= fit.erased && m_now.box().contains(m_was.box())
            && movesWhole(found.columns, m_columns.was) && movesWhole(found.rows, m_rows.was);
        found.isClose = fit.same > 8 * fit.changed && 2 * fit.same > std::max(m_was.count(), m_now.count());
        if (m_was.box() == m_now.box())
            return isStill || 4 * fit.changed < still.changed ? found : Alignment();
        if (fit.same <= fit.changed || mayBeDragged)
            return {{.doubts = {m_columns.was}}, {.doubts = {m_rows.was}}};
        // Much painting can hide where lines were inserted.
        for (const auto &[axis, extents] : {std::pair(&found.columns, m_columns), {&found.rows, m_rows}}) {
            const bool grew = extents.now.last - extents.now.first > extents.was.last - extents.was.first;
            if (grew && fit.erased == 0 && fit.same <= 8 * fit.changed)
                axis->doubts = {extents.was};
        }
        return found;
    }

    const Grid &m_was;
    const Grid &m_now;
    QList<Anchor> m_anchors;
    Extents m_columns;
    Extents m_rows;
};

/// So that a few strokes on a large level need no search.
bool isBarelyChanged(const Grid &was, const Grid &now)
{
    const QRect box = was.box();
    qint64 spare = box == now.box() ? qint64(box.width()) * box.height() / 1000 : -1;
    for (int y = box.top(); y <= box.bottom() && spare >= 0; ++y)
        spare -= std::transform_reduce(was.row(y), was.row(y) + box.width(), now.row(y), 0, std::plus(),
                                       std::not_equal_to());
    return spare >= 0;
}

} // namespace

Alignment align(const Grid &was, const Grid &now)
{
    if (was.box().isEmpty() || now.box().isEmpty())
        return {};
    return isBarelyChanged(was, now) ? Alignment{.isClose = true} : Aligner(was, now).run();
}

Alignment align(const Level &was, const Level &now)
{
    return align(Grid::of(was).value_or(Grid()), Grid::of(now).value_or(Grid()));
}

} // namespace wj::changes::maps
