#pragma once

#include <QList>

namespace wj::circle {

constexpr int highestMortal = 30;
constexpr int firstHitPoints = 10;

/// A class of player, from the game's class.c. The server sorts six rolls of 4d6 less the lowest, whose
/// medians are 16, 14, 13, 12, 10 and 9, and each class puts them in its own order. No constitution is then
/// enough to add hit points.
struct PlayerClass
{
    const char *label;
    int leastGain; ///< of hit points, at each level
    int mostGain;
    int (*thac0)(int level);
    int strength;
    int intelligence;
    int wisdom;
    int dexterity;
    int constitution;
    QList<std::pair<int, int>> skills; ///< each with the level that it needs
};

/// In the order of the server's numbers.
inline const QList<PlayerClass> &playerClasses()
{
    // clang-format off
    static const QList<PlayerClass> classes{
        {QT_TRANSLATE_NOOP("wj::Tr", "Mage"), 3, 8, [](int level) { return 20 - (level - 1) / 3; }, 12, 16, 14, 13, 10, {}},
        {QT_TRANSLATE_NOOP("wj::Tr", "Cleric"), 5, 10, [](int level) { return 20 - (level - 1) / 3 * 2; }, 13, 14, 16, 12, 10, {}},
        {QT_TRANSLATE_NOOP("wj::Tr", "Thief"), 7, 13, [](int level) { return 20 - (level - 1) / 2; }, 14, 12, 10, 16, 13,
         {{138, 1}, {135, 2}, {131, 3}, {139, 4}, {133, 5}, {140, 6}}},
        {QT_TRANSLATE_NOOP("wj::Tr", "Warrior"), 10, 15, [](int level) { return std::max(1, (level < 8 ? 21 : 22) - level); }, 16, 10, 12, 14, 13,
         {{134, 1}, {137, 3}, {141, 7}, {140, 9}, {132, 12}, {136, 16}}}};
    // clang-format on
    return classes;
}

} // namespace wj::circle
