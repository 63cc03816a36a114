#pragma once

#include "app/forms/game_editors.h"

namespace wj::circle {

const GameEditors &editors();

} // namespace wj::circle
