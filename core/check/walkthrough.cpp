#include "core/check/walkthrough.h"

#include <ranges>

namespace wj::check {
namespace {

using CourseStep = Course::Step;

/// Follows a course's steps in one direction, and marks what they lead to.
class Flood
{
public:
    Flood(const Course &course, int CourseStep::*near, int CourseStep::*far)
        : m_steps(course.steps), m_far(far), m_first(course.firsts.back(), -1), m_next(m_steps.size())
    {
        for (int step = int(m_steps.size()) - 1; step >= 0; --step)
            m_next[step] = std::exchange(m_first[m_steps[step].*near], step);
    }

    /// A step whose need `has` lacks is kept in `shut`, and is taken once the flood marks that.
    void spread(int start, std::vector<char> &marks, const std::vector<char> &has)
    {
        for (m_pending.push_back(start); !m_pending.empty();) {
            const int at = m_pending.back();
            m_pending.pop_back();
            if (std::exchange(marks[at], true))
                continue;
            std::ranges::copy(m_waiting.values(at), std::back_inserter(m_pending));
            for (int step = m_first[at]; step >= 0; step = m_next[step]) {
                if (const CourseStep &one = m_steps[step]; one.needs < 0 || has[one.needs])
                    m_pending.push_back(one.*m_far);
                else
                    m_waiting.insert(shut.emplaceBack(one).needs, one.*m_far);
            }
        }
    }

    QList<CourseStep> shut;

private:
    const std::vector<CourseStep> &m_steps;
    int CourseStep::*m_far;
    std::vector<int> m_first, m_next, m_pending;
    QMultiHash<int, int> m_waiting;
};

std::vector<int> trapsIn(const Course &course, const Walkthrough &walk, Flood &onward)
{
    Flood back(course, &CourseStep::to, &CourseStep::from);
    std::vector<char> isRoom(course.firsts.back());
    std::vector<char> canLeave(course.firsts.back());
    for (const int room : course.rooms)
        isRoom[room] = true;
    for (const int home : std::array{course.starts, course.escapes} | std::views::join)
        back.spread(home, canLeave, walk.isFound);
    // What is cut off has no start to get back to, so there any exit will do.
    for (const auto &[from, to, needs] : course.steps) {
        if (!walk.isConnected[from] && isRoom[from] && isRoom[to] && from != to)
            back.spread(from, canLeave, walk.isFound);
    }
    std::vector<int> traps;
    std::vector<char> isKnown = canLeave;
    for (const auto &[from, to, needs] : course.steps) {
        const bool isTaken = walk.isFound[from] && (needs < 0 || walk.isFound[needs]);
        if (!isKnown[to] && isRoom[to] && isTaken && (canLeave[from] || !isRoom[from]))
            onward.spread(traps.emplace_back(to), isKnown, walk.isFound);
    }
    return traps;
}

} // namespace

Course::Course(const World &world)
{
    for (DocumentId id = 0; id < world.size(); ++id)
        firsts.push_back(firsts.back() + (world[id].isZone() ? world[id].records().size() : 0));
}

RecordAddress Course::addressOf(int number) const
{
    const auto id = DocumentId(std::ranges::upper_bound(firsts, number) - firsts.begin() - 1);
    return {id, number - firsts[id]};
}

void Course::lead(int from, int to, int needs)
{
    if (from != never && to != never)
        steps.push_back({from, to, needs});
}

Walkthrough::Walkthrough(const Course &course) : isFound(course.firsts.back())
{
    Flood onward(course, &CourseStep::from, &CourseStep::to);
    const auto explore = [&](const std::vector<int> &rooms) {
        for (const int room : rooms)
            onward.spread(room, isFound, isFound);
        while (!onward.shut.isEmpty()) {
            if (const CourseStep step = onward.shut.takeFirst(); !isFound[step.to]) {
                onward.spread(step.to, isFound, isFound);
                forced.emplace_back(step, isFound[step.needs]);
            }
        }
    };
    explore(course.starts);
    isConnected = isFound;
    for (const int room : course.rooms) {
        if (!isFound[room])
            explore({cutOff.emplace_back(room)});
    }
    traps = trapsIn(course, *this, onward);
}

} // namespace wj::check
