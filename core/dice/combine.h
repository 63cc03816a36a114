#pragma once

#include "core/dice/pool_distribution.h"

#include <unordered_map>

namespace wj::dice {

/// Gathers the ways that a roll can go, each with its share of the whole.
class Mixture
{
public:
    static constexpr double workPerOutcome = 40;

    void add(qint64 outcome, double probability) { m_chances[outcome] += probability; }
    void add(const Distribution &part, double share);
    Distribution distribution() const;

private:
    std::unordered_map<qint64, double> m_chances;
};

// These are for independent rolls. A result is meaningless once `stop` is requested.

Estimate estimateCombined(Operator op, const Estimate &a, const Estimate &b);
/// A divisor must never be 0.
Distribution combined(const Distribution &left, Operator op, const Distribution &right,
                      const std::stop_token &stop);
Distribution higherOf(const Distribution &left, const Distribution &right);
Distribution negated(const Distribution &distribution);

} // namespace wj::dice
