#pragma once

#include "core/world/world.h"

namespace wj::circle {

/// As a form does: prose is always wrapped, a door's other side follows, and so do the keywords of a new
/// name.
Result<Edit> editField(const World &world, RecordAddress address, const QString &field, const QString &text);

} // namespace wj::circle
