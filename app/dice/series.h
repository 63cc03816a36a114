#pragma once

#include "app/widgets/percent.h"
#include "core/dice/distribution.h"
#include "core/text/result.h"

namespace wj {

/// One expression on the chart.
struct Series
{
    QString label;
    dice::Expression expression;
    dice::Distribution distribution;
    int colour = 0;
};

enum class ChanceMode { Exactly, AtLeast, AtMost };

/// For each outcome of the distribution in turn.
inline std::vector<double> chancesOf(const dice::Distribution &distribution, ChanceMode mode)
{
    if (mode != ChanceMode::Exactly)
        return mode == ChanceMode::AtLeast ? distribution.atLeast() : distribution.atMost();
    std::vector<double> chances;
    std::ranges::transform(distribution.chances(), std::back_inserter(chances), &dice::Chance::probability);
    return chances;
}

} // namespace wj
