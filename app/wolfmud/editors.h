#pragma once

#include "app/forms/game_editors.h"

namespace wj::wolfmud {

const GameEditors &editors();

} // namespace wj::wolfmud
