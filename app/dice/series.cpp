#include "app/dice/series.h"

namespace wj {

std::vector<double> chancesOf(const dice::Distribution &distribution, ChanceMode mode)
{
    if (mode != ChanceMode::Exactly)
        return mode == ChanceMode::AtLeast ? distribution.atLeast() : distribution.atMost();
    std::vector<double> chances;
    std::ranges::transform(distribution.chances(), std::back_inserter(chances), &dice::Chance::probability);
    return chances;
}

} // namespace wj
