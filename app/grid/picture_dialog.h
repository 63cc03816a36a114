#pragma once

#include "app/grid/map_state.h"
#include "core/map/picture_options.h"

namespace wj {

/// Lets the user change `picture`. False if they cancel.
bool askAboutPicture(QWidget *parent, const MapState &state, MapPicture &picture);

} // namespace wj
