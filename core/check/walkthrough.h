#pragma once

#include "core/world/world.h"

/// Whether a world can be finished. Its game says which of its rooms, things and scripts leads to which.
namespace wj::check {

struct Course
{
    struct Step
    {
        int from = 0;
        int to = 0;
        int needs = -1; ///< a key, or whatever else must be found first
    };
    static constexpr int never = 0; ///< nothing leads to it

    explicit Course(const World &world);
    int numberOf(RecordAddress one) const
    {
        return one.isValid() ? firsts[one.document] + one.record : never;
    }
    RecordAddress addressOf(int number) const;
    void lead(int from, int to, int needs = -1);

    std::vector<int> firsts{never + 1}; ///< the number of each document's first record, and then the end
    std::vector<Step> steps;
    std::vector<int> rooms, starts;
    std::vector<int> escapes; ///< players leave these in some way that is no step
};

struct Walkthrough
{
    explicit Walkthrough(const Course &course);

    std::vector<char> isConnected; ///< to a start, whatever the locks
    std::vector<char> isFound;     ///< from any room
    std::vector<int> cutOff;       ///< a room of each group that no start leads to
    std::vector<int> traps;        ///< the first room of each group that players can enter and not leave
    /// The steps that had to be forced, each with whether what it needs then turned up.
    std::vector<std::pair<Course::Step, bool>> forced;
};

} // namespace wj::check
