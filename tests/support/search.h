#pragma once

#include "core/search/search.h"

namespace wj::test {

/// The hits in records, as the search panel gets them. A refusal ends the program.
inline QList<Hit> search(const World &world, const Query &query)
{
    const Result<Matches> matches = searchWorld(world, query, maxHits);
    if (!matches)
        qFatal("The search was refused: %s", qPrintable(matches.error()));
    return matches->records;
}

} // namespace wj::test
