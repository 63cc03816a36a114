#include "core/changes/maps/alignment.h"

#include <QMap>

#include <algorithm>
#include <numeric>

namespace wj::changes::maps {
namespace {

using Code = Grid::Code;

// What each part of an account costs. A stroke paints one run of equal cells in a line.
constexpr int seamCost = 1;
constexpr int newLineCost = 2;
constexpr int strokeCost = 2;
/// Where there were seams and painting too, an account that needs this much more of it may be the true one.
constexpr int mostSlack = 2 * strokeCost;

/// Lines that are taken to be the same, by their index in each grid.
struct Pairs
{
    std::vector<int> was;
    std::vector<int> now;

    bool operator==(const Pairs &) const = default;
};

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

/// A grid's columns or rows, each cut down to its cells in the chosen lines that cross it.
class Lines
{
public:
    Lines(const Grid &grid, Qt::Orientation way, const std::vector<int> &crossing)
        : m_extent(grid.extent(way)), m_length(int(crossing.size())), m_codes(size_t(size()) * m_length)
    {
        // In bands, so that reading down the columns stays within the processor's cache.
        constexpr int band = 16;
        const Code *cells = grid.row(grid.box().top());
        const size_t lineStep = way == Qt::Horizontal ? 1 : grid.box().width();
        const size_t crossStep = way == Qt::Horizontal ? grid.box().width() : 1;
        const int *chosen = crossing.data();
        for (int start = 0; start < m_length; start += way == Qt::Horizontal ? band : m_length) {
            const int end = way == Qt::Horizontal ? std::min(start + band, m_length) : m_length;
            for (int line = 0; line < size(); ++line) {
                Code *out = m_codes.data() + size_t(line) * m_length;
                for (int at = start; at < end; ++at)
                    out[at] = Grid::seen(cells[line * lineStep + chosen[at] * crossStep]);
            }
        }
    }

    Span extent() const { return m_extent; }
    int size() const { return m_extent.last - m_extent.first + 1; }
    const Code *operator[](int index) const { return m_codes.data() + size_t(index) * m_length; }

    /// What it costs to paint one of these over `under`, or over void. It stops counting at `most`.
    int paintCost(int index, const Code *under, int most) const
    {
        const Code *line = (*this)[index];
        int cost = 0;
        for (int at = 0; at < m_length && cost < most; ++at) {
            if (line[at] == (under ? under[at] : Grid::blank))
                continue;
            cost += strokeCost;
            while (at + 1 < m_length && line[at + 1] == line[at])
                ++at;
        }
        return std::min(cost, most);
    }

private:
    Span m_extent;
    int m_length;
    std::vector<Code> m_codes;
};

/// Gives each new line one of the offsets, or none if it was inserted, at the least cost in all.
class AxisSearch
{
public:
    AxisSearch(const Lines &was, const Lines &now, const QList<int> &offsets)
        : m_was(was.extent()), m_now(now.extent()), m_offsets(offsets), m_count(now.size()),
          m_choices(int(offsets.size())), m_own(size_t(m_count) * m_choices), m_upTo(m_own.size(), endless),
          m_after(m_own.size(), endless)
    {
        for (int index = 0; index < m_count; ++index) {
            int fresh = now.paintCost(index, nullptr, endless);
            for (const int beside : {index - 1, index + 1}) {
                if (beside >= 0 && beside < m_count)
                    fresh = now.paintCost(index, now[beside], fresh);
            }
            fresh += newLineCost;
            m_freshBefore.push_back(m_freshBefore.back() + fresh);
            for (int choice = 0; choice < m_choices; ++choice) {
                const int line = lineOf({index, choice});
                m_own[slotOf({index, choice})] =
                    m_was.contains(line) ? now.paintCost(index, was[line - m_was.first], fresh) : fresh;
            }
        }
        addUp();
    }

    Axis run() const
    {
        const QList<State> path = cheapestPath();
        Axis axis;
        // An edge that stayed while the cells moved tells of a seam there, and not of a shift.
        const int start = m_offsets[path.first().choice];
        if (start != 0 && m_now.first == m_was.first)
            axis.seams.append({m_was.first, start});
        else
            axis.shift = start;
        int paint = 0;
        for (State last = path.first(); const State state : path) {
            if (state.choice != last.choice)
                axis.seams.append({lineOf(last) + 1, m_offsets[state.choice] - m_offsets[last.choice]});
            paint += m_was.contains(lineOf(state)) ? m_own[slotOf(state)] : 0;
            last = state;
        }
        axis.doubts = doubtsOf(axis, m_upTo[slotOf(path.last())] + seamCost
                                         + std::min(paint, axis.seams.isEmpty() ? 0 : mostSlack));
        return axis;
    }

private:
    static constexpr int endless = std::numeric_limits<int>::max() / 4;
    struct State
    {
        int index = 0;
        int choice = 0;
    };

    size_t slotOf(State state) const { return size_t(state.index) * m_choices + state.choice; }
    int lineOf(State state) const { return m_now.first + state.index - m_offsets[state.choice]; }

    /// Each state that can come before this one, with the cost of the step. The step with no seam is first.
    template <typename Visit>
    void forEachStepTo(State to, const Visit &visit) const
    {
        for (int turn = 0; turn < m_choices; ++turn) {
            const int choice = (to.choice + turn) % m_choices;
            const int start = to.index - std::max(m_offsets[to.choice] - m_offsets[choice], 0);
            if (start > 0)
                visit(State{start - 1, choice},
                      (turn == 0 ? 0 : seamCost) + m_freshBefore[to.index] - m_freshBefore[start]);
        }
    }

    void addUp()
    {
        for (State to; to.index < m_count; ++to.index) {
            for (to.choice = 0; to.choice < m_choices; ++to.choice) {
                int least = to.index > 0 ? endless : m_offsets[to.choice] == 0 ? 0 : seamCost;
                forEachStepTo(
                    to, [&](State from, int step) { least = std::min(least, m_upTo[slotOf(from)] + step); });
                m_upTo[slotOf(to)] = least + m_own[slotOf(to)];
            }
        }
        std::fill(m_after.end() - m_choices, m_after.end(), 0);
        for (State to{m_count - 1}; to.index > 0; --to.index) {
            for (to.choice = 0; to.choice < m_choices; ++to.choice) {
                const int rest = m_own[slotOf(to)] + m_after[slotOf(to)];
                forEachStepTo(to, [&](State from, int step) {
                    m_after[slotOf(from)] = std::min(m_after[slotOf(from)], rest + step);
                });
            }
        }
    }

    /// Of equally cheap ones, that whose seams come earliest.
    QList<State> cheapestPath() const
    {
        const std::span ends = std::span(m_upTo).last(m_choices);
        QList<State> path{{m_count - 1, int(std::ranges::min_element(ends) - ends.begin())}};
        while (path.first().index > 0) {
            const State to = path.first();
            std::optional<State> before;
            forEachStepTo(to, [&](State from, int step) {
                if (!before && m_upTo[slotOf(from)] + step + m_own[slotOf(to)] == m_upTo[slotOf(to)])
                    before = from;
            });
            path.prepend(*before);
        }
        return path;
    }

    /// The lines that some account which costs no more than `most` has otherwise.
    QList<Span> doubtsOf(const Axis &axis, int most) const
    {
        std::vector<bool> isDoubted(m_was.last - m_was.first + 1);
        const auto doubt = [&](int line) {
            if (m_was.contains(line))
                isDoubted[line - m_was.first] = true;
        };
        const bool isPlain = axis.isStill() && m_was == m_now;
        for (State state; state.index < m_count && !isPlain; ++state.index) {
            const int place = m_now.first + state.index;
            for (state.choice = 0; state.choice < m_choices; ++state.choice) {
                const int line = lineOf(state);
                if (m_upTo[slotOf(state)] + m_after[slotOf(state)] > most || !m_was.contains(line)
                    || (axis.placeOf(line) == place && !axis.deletes(line)))
                    continue;
                doubt(line);
                if (axis.placeOf(axis.lineAt(place)) == place)
                    doubt(axis.lineAt(place));
            }
        }
        QList<Span> doubts;
        for (int line = m_was.first; line <= m_was.last; ++line) {
            if (!isDoubted[line - m_was.first] && !axis.deletes(line))
                continue;
            if (doubts.isEmpty() || doubts.last().last != line - 1)
                doubts.append(Span{line});
            doubts.last().last = line;
        }
        return doubts;
    }

    Span m_was;
    Span m_now;
    const QList<int> &m_offsets;
    int m_count;
    int m_choices;
    std::vector<int> m_freshBefore{0}; ///< what the lines before each would cost if all were new
    // For each state: the cost of its line, the least up to and with that line, and the least after it.
    std::vector<int> m_own;
    std::vector<int> m_upTo;
    std::vector<int> m_after;
};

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
        const Lines was(m_was, way, crossing.was);
        const Lines now(m_now, way, crossing.now);
        return AxisSearch(was, now, offsetsFor(was.extent(), now.extent(), m_anchors, way)).run();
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
                if (code != Grid::seen(fresh[columns.now[column]]))
                    ++fit.changed;
                else if (code != Grid::blank)
                    ++fit.same;
            }
        }
        return fit;
    }

    /// Seams can make a level that was flipped or drawn anew look a little more like its old self.
    Alignment checked(Alignment found, Fit fit) const
    {
        // A selection that was dragged over the edge can look like a shift, with all the rest cropped.
        if (const Fit still = found.shift().isNull() ? fit : fitOf({}); still.same > fit.same)
            return checked({}, still);
        found.isClose = fit.same > 8 * fit.changed && 2 * fit.same > std::max(m_was.count(), m_now.count());
        const bool isStill = found.columns.isStill() && found.rows.isStill();
        if (m_was.box() == m_now.box())
            return isStill || 4 * fit.changed < fitOf({}).changed ? found : Alignment();
        if (fit.same > fit.changed)
            return found;
        return {{.doubts = {m_columns.was}}, {.doubts = {m_rows.was}}};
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

bool Axis::deletes(int line) const
{
    return std::ranges::any_of(seams, [line](Seam seam) { return seam.deletes(line); });
}

int Axis::placeOf(int line) const
{
    int place = line + shift;
    for (const Seam seam : seams)
        place += line < seam.at ? 0 : std::max(seam.count, seam.at - line);
    return place;
}

int Axis::lineAt(int place) const
{
    int line = place - shift;
    for (const Seam seam : seams)
        line = line < seam.at ? line : std::max(line - seam.count, seam.at);
    return line;
}

Alignment align(const Grid &was, const Grid &now)
{
    if (was.box().isEmpty() || now.box().isEmpty() || isBarelyChanged(was, now))
        return {};
    return Aligner(was, now).run();
}

} // namespace wj::changes::maps
