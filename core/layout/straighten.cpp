#include "core/layout/straighten.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <vector>

namespace wj {

namespace {

/// The rooms' places along one axis, and the order that they must keep.
class Axis
{
public:
    explicit Axis(std::vector<int> places) : m_places(std::move(places)), m_lines(m_places.size())
    {
        std::iota(m_lines.begin(), m_lines.end(), 0);
    }

    int operator[](int room) const { return m_places[room]; }

    /// Keeps `to` level with `from`, before it or after it, as `sign` says. After a failure the axis is of no
    /// use.
    bool relate(int from, int to, int sign, bool isCorridor)
    {
        if (sign != 0)
            return require(sign > 0 ? Rule{from, to, 1, isCorridor} : Rule{to, from, 1, isCorridor});
        std::ranges::replace(m_lines, int(m_lines[to]), int(m_lines[from]));
        return require({from, to, 0}) && require({to, from, 0});
    }

    /// Takes up the slack that pushing rooms apart has left in corridors.
    void tighten()
    {
        for (const int heading : {1, -1}) {
            for (size_t pass = 0; pass < m_places.size() && slide(heading);)
                ++pass;
        }
    }

private:
    struct Rule
    {
        int before = 0;
        int after = 0;
        int gap = 0;
        bool pulls = false;
    };

    bool require(Rule added)
    {
        m_rules.push_back(added);
        const int start = m_places[added.before];
        for (bool hasPushed = m_places[added.after] < start + added.gap; hasPushed;) {
            hasPushed = false;
            for (const Rule &rule : m_rules) {
                const int least = m_places[rule.before] + rule.gap;
                hasPushed = hasPushed || m_places[rule.after] < least;
                m_places[rule.after] = std::max(m_places[rule.after], least);
            }
            // The push has come round in a circle.
            if (m_places[added.before] != start)
                return false;
        }
        return true;
    }

    /// Moves each line of rooms that way as far as it can, unless that would lengthen its corridors.
    bool slide(int heading)
    {
        constexpr int unbounded = std::numeric_limits<int>::max();
        std::vector<int> slack(m_places.size(), unbounded);
        std::vector<int> ahead(m_places.size());
        std::vector<int> behind(m_places.size());
        for (const Rule &rule : m_rules) {
            if (rule.gap == 0)
                continue;
            const int mover = m_lines[heading > 0 ? rule.before : rule.after];
            slack[mover] = std::min(slack[mover], m_places[rule.after] - m_places[rule.before] - rule.gap);
            ahead[mover] += rule.pulls ? 1 : 0;
            behind[m_lines[heading > 0 ? rule.after : rule.before]] += rule.pulls ? 1 : 0;
        }
        bool hasMoved = false;
        for (size_t room = 0; room < m_places.size(); ++room) {
            const int line = m_lines[room];
            if (ahead[line] > 0 && ahead[line] >= behind[line] && slack[line] > 0) {
                m_places[room] += heading * slack[line];
                hasMoved = true;
            }
        }
        return hasMoved;
    }

    std::vector<int> m_places;
    std::vector<int> m_lines; ///< the same for rooms that must stay level
    std::vector<Rule> m_rules;
};

/// A room that lies on another room, or on the corridor between `first` and `second`.
struct Clash
{
    int room = 0;
    int first = 0;
    int second = 0;
};

struct Plan
{
    std::array<Axis, 2> axes;
    QList<Corridor> straight;

    QPoint cell(int room) const { return {axes[0][room], axes[1][room]}; }
};

struct Faults
{
    QList<Clash> clashes;
    int cost = 0;
};

class Straightener
{
public:
    explicit Straightener(const QList<QPoint> &cells)
        : m_size(int(cells.size())), m_plan{{axisOf(cells, &QPoint::x), axisOf(cells, &QPoint::y)}}
    {
    }

    void add(const Corridor &corridor)
    {
        std::array<Axis, 2> axes = m_plan.axes;
        if (!axes[0].relate(corridor.from, corridor.to, corridor.step.x(), true)
            || !axes[1].relate(corridor.from, corridor.to, corridor.step.y(), true))
            return;
        m_plan.axes = std::move(axes);
        m_plan.straight.append(corridor);
    }

    QList<std::optional<QPoint>> finish()
    {
        for (Axis &axis : m_plan.axes)
            axis.tighten();
        for (int round = 0; round < m_size; ++round) {
            const QList<Clash> clashes = faultsOf(m_plan).clashes;
            if (clashes.isEmpty())
                break;
            part(clashes.first());
        }
        QList<std::optional<QPoint>> cells(m_size);
        QSet<QPoint> taken;
        for (int room = 0; room < m_size; ++room) {
            if (!taken.contains(m_plan.cell(room)))
                cells[room] = *taken.insert(m_plan.cell(room));
        }
        return cells;
    }

private:
    static Axis axisOf(const QList<QPoint> &cells, int (QPoint::*coordinate)() const noexcept)
    {
        std::vector<int> places;
        std::ranges::transform(cells, std::back_inserter(places), coordinate);
        return Axis(places);
    }

    Faults faultsOf(const Plan &plan) const
    {
        constexpr int clashCost = 12;
        constexpr int crossingCost = 8;
        Faults faults;
        const auto note = [&](Clash clash) {
            faults.cost += clashCost;
            if (!m_hopeless.contains({clash.room, clash.first}))
                faults.clashes.append(clash);
        };
        QHash<QPoint, int> rooms;
        rooms.reserve(m_size);
        for (int room = 0; room < m_size; ++room) {
            if (const int other = rooms.value(plan.cell(room), -1); other >= 0)
                note({room, other, other});
            else
                rooms.insert(plan.cell(room), room);
        }
        QSet<QPoint> crossed;
        for (const auto &[from, to, step] : plan.straight) {
            const QPoint gap = plan.cell(to) - plan.cell(from);
            const int length = std::max(std::abs(gap.x()), std::abs(gap.y()));
            faults.cost += gap == step * length ? length : length + crossingCost;
            for (int along = 1; along < length && gap == step * length; ++along) {
                const QPoint cell = plan.cell(from) + step * along;
                if (rooms.contains(cell))
                    note({rooms[cell], from, to});
                faults.cost += crossed.contains(cell) ? crossingCost : 0;
                crossed.insert(cell);
            }
        }
        return faults;
    }

    /// Puts the room to whichever side of the obstacle does the least harm.
    void part(Clash clash)
    {
        std::optional<Plan> best;
        int leastCost = 0;
        for (const int axis : {0, 1}) {
            for (const int side : {-1, 1}) {
                Plan plan = m_plan;
                Axis &moved = plan.axes[axis];
                if (!moved.relate(clash.first, clash.room, side, false)
                    || !moved.relate(clash.second, clash.room, side, false))
                    continue;
                moved.tighten();
                if (const int cost = faultsOf(plan).cost; !best || cost < leastCost) {
                    best = std::move(plan);
                    leastCost = cost;
                }
            }
        }
        if (best)
            m_plan = std::move(*best);
        else
            m_hopeless.insert({clash.room, clash.first});
    }

    int m_size;
    Plan m_plan;
    QSet<std::pair<int, int>> m_hopeless;
};

} // namespace

QList<std::optional<QPoint>> straighten(const QList<QPoint> &cells, const QList<Corridor> &corridors)
{
    Straightener straightener(cells);
    // Those that fit as they are come first, so that a contradiction costs only the odd one out.
    for (const bool fits : {true, false}) {
        for (const Corridor &corridor : corridors) {
            if ((cells[corridor.to] - cells[corridor.from] == corridor.step) == fits)
                straightener.add(corridor);
        }
    }
    return straightener.finish();
}

} // namespace wj
