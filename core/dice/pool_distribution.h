#pragma once

#include "core/dice/distribution.h"

namespace wj::dice {

/// Bounds on a result and on the work to find its distribution.
struct Estimate
{
    double low = 0;
    double high = 0;
    double outcomes = 1;
    double work = 0;
};

Estimate estimatePool(const Pool &pool);
/// The result is meaningless once `stop` is requested.
Distribution poolDistribution(const Pool &pool, const std::stop_token &stop);

/// The same two, for the size of the largest group of equal dice.
Estimate estimateAlike(const Pool &pool);
Distribution alikeDistribution(const Pool &pool, const std::stop_token &stop);

} // namespace wj::dice
