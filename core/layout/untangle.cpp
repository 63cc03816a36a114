#include "core/layout/untangle.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <vector>

namespace wj {
namespace {

/// Simulated annealing: boxes swap places at random, and ever fewer of the swaps that do harm are kept.
/// Lines are traced on a grid twice as fine as the boxes', which has spots for the gaps between them too.
class Untangler
{
public:
    Untangler(int count, const QList<Tie> &ties)
        : m_width(2 + int(std::sqrt(count * cellsForEachBox * aspect))),
          m_height(2 + int(count * cellsForEachBox / m_width)), m_cells(count), m_tiesOf(count),
          m_boxes(4 * size_t(m_width) * m_height, -1), m_lines(m_boxes.size())
    {
        for (const Tie &tie : ties) {
            const double length = std::max(std::hypot(tie.heading.x(), tie.heading.y()), 1.0);
            const Line line{tie.from, tie.to, tie.heading.x() / length, tie.heading.y() / length};
            m_tiesOf[tie.from].push_back(line);
            m_tiesOf[tie.to].push_back(line);
        }
        for (int box = 0; box < count; ++box)
            put(box, {box / m_height, box % m_height});
    }

    QList<QPoint> run(const std::stop_token &stop)
    {
        constexpr int stages = 60;
        constexpr double hottest = 7;
        constexpr double coldest = 0.15;
        // Each stage has a few tries for every box, and fewer in a vast world.
        const int count = int(m_cells.size());
        const int tries = std::clamp(30'000 / count, 4, 50) * count;
        for (int stage = 0; stage < stages && !stop.stop_requested(); ++stage) {
            const double heat = hottest * std::pow(coldest / hottest, stage / (stages - 1.0));
            for (int attempt = 0; attempt < tries; ++attempt)
                tryMove(attempt % count, heat);
        }
        QList<QPoint> cells;
        for (const Cell cell : m_cells)
            cells.append({cell.x, cell.y});
        return cells;
    }

private:
    static constexpr double cellsForEachBox = 2.5;
    static constexpr double aspect = 1.3;
    // Costs, where a line one cell long costs one.
    static constexpr double underBox = 5;
    static constexpr double crossing = 1;
    static constexpr double wrongWay = 1.2;

    struct Cell
    {
        int x = -1; ///< negative while the box is lifted
        int y = -1;
    };
    struct Line
    {
        int from;
        int to;
        double east;
        double south;
    };

    int spotOf(Cell cell) const { return 4 * m_width * cell.y + 2 * cell.x; }

    /// Draws a line with 1, or rubs it out with -1, and returns what it costs.
    double trace(const Line &line, int change)
    {
        const Cell from = m_cells[line.from];
        const Cell to = m_cells[line.to];
        if (from.x < 0 || to.x < 0)
            return 0;
        const int dx = to.x - from.x;
        const int dy = to.y - from.y;
        const double length = std::sqrt(dx * dx + dy * dy);
        double cost = length - wrongWay * (dx * line.east + dy * line.south) / length;
        const int steps = std::max(std::abs(dx), std::abs(dy));
        for (int step = 1; step < 2 * steps; ++step) {
            const int x = (4 * from.x * steps + 2 * dx * step + steps) / (2 * steps);
            const int y = (4 * from.y * steps + 2 * dy * step + steps) / (2 * steps);
            const int spot = 2 * m_width * y + x;
            int &lines = m_lines[spot];
            cost += crossing * (change > 0 ? lines : lines - 1) + (m_boxes[spot] < 0 ? 0 : underBox);
            lines += change;
        }
        return cost;
    }

    /// These two return what that does to the cost.
    double put(int box, Cell cell)
    {
        m_cells[box] = cell;
        m_boxes[spotOf(cell)] = box;
        double cost = underBox * m_lines[spotOf(cell)];
        for (const Line &line : m_tiesOf[box])
            cost += trace(line, 1);
        return cost;
    }
    double lift(int box)
    {
        double cost = 0;
        for (const Line &line : m_tiesOf[box])
            cost += trace(line, -1);
        const int spot = spotOf(std::exchange(m_cells[box], {}));
        m_boxes[spot] = -1;
        return -cost - underBox * m_lines[spot];
    }

    double swapInto(int box, Cell to)
    {
        const Cell from = m_cells[box];
        const int other = m_boxes[spotOf(to)];
        double change = lift(box);
        if (other >= 0) {
            change += lift(other);
            change += put(other, from);
        }
        return change + put(box, to);
    }

    void tryMove(int box, double heat)
    {
        const std::vector<Line> &ties = m_tiesOf[box];
        const Cell from = m_cells[box];
        Cell to = from;
        if (!ties.empty()) {
            const Line &line = ties[m_random.bounded(int(ties.size()))];
            to = m_cells[m_random.bounded(2) == 0 ? line.from : line.to];
        }
        const int reach = 1 + m_random.bounded(2);
        to = {std::clamp(to.x + m_random.bounded(-reach, reach + 1), 0, m_width - 1),
              std::clamp(to.y + m_random.bounded(-reach, reach + 1), 0, m_height - 1)};
        if (spotOf(to) != spotOf(from) && swapInto(box, to) > -heat * std::log(1 - m_random.generateDouble()))
            swapInto(box, from);
    }

    int m_width;
    int m_height;
    std::vector<Cell> m_cells;
    std::vector<std::vector<Line>> m_tiesOf;
    std::vector<int> m_boxes; ///< which one is on each spot, or -1
    std::vector<int> m_lines; ///< how many pass each spot
    QRandomGenerator m_random{1};
};

} // namespace

QList<QPoint> untangle(int count, const QList<Tie> &ties, const std::stop_token &stop)
{
    return count == 0 ? QList<QPoint>() : Untangler(count, ties).run(stop);
}

} // namespace wj
