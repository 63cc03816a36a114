#pragma once

#include "core/search/search.h"

namespace wj::test {

/// The hits in records, as the search panel gets them. A refusal throws.
inline QList<Hit> search(const World &world, const Query &query)
{
    return searchWorld(world, query, maxHits).value().records;
}

} // namespace wj::test
