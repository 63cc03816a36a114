#pragma once

#include "app/grid/map_state.h"

/// The dialogs through which a map's Cell rows come from the game's database, and go back to it.
namespace wj {

void importRows(const MapState &state, QWidget *parent);
void exportRows(const MapState &state, QWidget *parent);
bool askForMapNumber(const MapState &state, QWidget *parent);

} // namespace wj
