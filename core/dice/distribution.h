#pragma once

#include "core/dice/expression.h"

#include <stop_token>

namespace wj::dice {

struct Chance
{
    qint64 outcome = 0;
    double probability = 0; ///< can underflow to 0 far out in a tail; the outcome is still possible
};

/// Every possible outcome, in ascending order. Never empty.
class Distribution
{
public:
    explicit Distribution(std::vector<Chance> chances = {{0, 1}}) : m_chances(std::move(chances)) {}

    const std::vector<Chance> &chances() const { return m_chances; }
    qint64 min() const { return m_chances.front().outcome; }
    qint64 max() const { return m_chances.back().outcome; }
    double mean() const;
    double variance() const;
    /// The lowest outcome that at least this share of rolls do not exceed.
    qint64 percentile(double share) const;
    double chanceThat(Condition condition) const;
    /// For each outcome in turn, the chance of it or less; and of it or more.
    std::vector<double> atMost() const;
    std::vector<double> atLeast() const;

private:
    std::vector<Chance> m_chances;
};

/// The chance that `left op right` holds for two independent rolls.
double chanceThat(const Distribution &left, Operator op, const Distribution &right);

/// In steps of about a nanosecond: some tens of seconds, and a few milliseconds.
constexpr double maxWork = 2e10;
constexpr double quickWork = 5e6;

/// Refuses, without computing anything large, an expression that is too big or can overflow.
/// Otherwise gives a rough count of the steps that distributionOf() will take.
Outcome<double> estimateWork(const Expression &expression);

/// Whether distributionOf() would answer, or refuse, within a few milliseconds.
inline bool isQuick(const Expression &expression)
{
    return estimateWork(expression).value_or(0) < quickWork;
}

/// Computed, not sampled. Also refuses a divisor that can be zero, and a rolled count that can be too low.
/// Once `stop` is requested it gives up.
Outcome<Distribution> distributionOf(const Expression &expression, const std::stop_token &stop = {});

} // namespace wj::dice
