#pragma once

#include "core/dice/expression.h"

#include <random>

namespace wj::dice {

struct RolledDie
{
    struct Throw
    {
        qint64 face = 0;
        bool isRerolled = false;
        bool explodes = false;
    };

    std::vector<Throw> throws;
    qint64 value = 0; ///< after explosions and limits
    bool isDropped = false;
    bool isSuccess = false;
    bool isFailure = false;
};

struct RolledPool
{
    Pool pool;
    std::vector<RolledDie> dice;
};

struct Roll
{
    qint64 total = 0;
    std::vector<RolledPool> pools; ///< in the order rolled. A branch that was not taken has none.
};

/// Rolls dice. A seed gives the same rolls on every platform: the C++ standard fixes the generator's output,
/// and faces are drawn from it here rather than by a library distribution.
class Roller
{
public:
    explicit Roller(quint64 seed) : m_generator(seed) {}

    /// The expression must be one that distributionOf() accepts.
    Roll roll(const Expression &expression);

private:
    qint64 evaluate(const Expression &expression, Roll &roll);
    qint64 rollFunction(const Expression &call, Roll &roll);
    qint64 rollPool(RolledPool &rolled);
    void addDie(RolledPool &rolled);
    qint64 throwDie(const Pool &pool, RolledDie &die);
    qint64 standingFace(const Pool &pool);
    qint64 below(qint64 limit);

    std::mt19937_64 m_generator;
    QMap<QString, qint64> m_bound;
};

/// One die: `3r5` is a 3 rerolled as 5, `6!2` an explosion, `1→2` a limit, `4*` a success, `1f` a failure and
/// `(1)` dropped.
QString dieText(const RolledDie &die);
/// Every die, then the total: `[5 (1) 3 6] = 14`.
QString rollText(const Roll &roll);

} // namespace wj::dice
