#include "core/changes/maps/axis.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

using Code = Grid::Code;

// What each part of an account costs. A stroke paints one run of equal cells in a line.
constexpr int seamCost = 1;
constexpr int newLineCost = 2;
constexpr int strokeCost = 2;
/// Where there were seams and painting too, an account that needs this much more of it may be the true one.
constexpr int mostSlack = 2 * strokeCost;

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
        const int most = m_upTo[slotOf(path.last())] + seamCost;
        const QList<Span> sure = doubtsOf(axis, most);
        axis.doubts = axis.seams.isEmpty() ? sure : doubtsOf(axis, most + std::min(paint, mostSlack));
        // The slack is for putting a seam elsewhere, and not for needless ones in some other run.
        axis.doubts.removeIf([&](Span doubt) {
            return std::ranges::none_of(sure, [doubt](Span one) { return one.meets(doubt); })
                   && std::ranges::none_of(
                       axis.seams, [doubt](Seam seam) { return doubt.meets({seam.at - 1, seam.at}); });
        });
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
        // Two lines that may be taken for each other share one doubt, with all between them.
        std::vector<int> opened(m_was.last - m_was.first + 2);
        const auto doubt = [&](int line, int other) {
            ++opened[std::min(line, other) - m_was.first];
            --opened[std::max(line, other) + 1 - m_was.first];
        };
        const bool isPlain = axis.isStill() && m_was == m_now;
        for (State state; state.index < m_count && !isPlain; ++state.index) {
            const int place = m_now.first + state.index;
            for (state.choice = 0; state.choice < m_choices; ++state.choice) {
                const int line = lineOf(state);
                if (m_upTo[slotOf(state)] + m_after[slotOf(state)] > most || !m_was.contains(line)
                    || (axis.placeOf(line) == place && !axis.deletes(line)))
                    continue;
                const bool isTaken = axis.placeOf(axis.lineAt(place)) == place;
                doubt(line, isTaken && m_was.contains(axis.lineAt(place)) ? axis.lineAt(place) : line);
            }
        }
        QList<Span> doubts;
        for (int line = m_was.first, open = 0; line <= m_was.last; ++line) {
            open += opened[line - m_was.first];
            if (open == 0 && !axis.deletes(line))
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

Axis cheapestAxis(const Grid &was, const Grid &now, Qt::Orientation way, const Pairs &crossing,
                  const QList<int> &offsets)
{
    return AxisSearch({was, way, crossing.was}, {now, way, crossing.now}, offsets).run();
}

} // namespace wj::changes::maps
