#pragma once

#include "core/world/world.h"

#include <QRandomGenerator>

namespace wj::test {

/// One slip of a text editor, on a line of one of a CircleMUD world's files.
void damageLine(QRandomGenerator &random, World &world);

} // namespace wj::test
