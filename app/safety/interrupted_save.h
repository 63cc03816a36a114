#pragma once

#include "app/widgets/banner.h"

namespace wj {

/// If a save was cut short, here or on the command line, has the banner offer to finish it or take it back.
/// That comes before any unsaved work is restored, which needs whole files. False if there is none.
bool offerInterruptedSave(Banner &banner, const std::function<void()> &whenSettled);

} // namespace wj
