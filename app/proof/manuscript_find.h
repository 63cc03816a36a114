#pragma once

#include "app/proof/manuscript_page.h"
#include "app/workspace/find_bar.h"

namespace wj {

/// Looks in all of the manuscript, and not only in what the page holds of it.
FindBar *findBarFor(ManuscriptPage &page);

} // namespace wj
