#pragma once

#include "core/circle/files/columns.h"
#include "core/page/rules.h"

namespace wj::circle {

const page::Rules &pageRules();

/// The game's own editor shows a hitroll where the file has a THAC0. This turns either into the other.
constexpr qint64 hitrollOf(qint64 thac0)
{
    return 20 - thac0;
}

/// What the flag of this name does, in a line. Empty for one that tbaMUD does not have.
QString helpForFlag(List list, const QString &name);

} // namespace wj::circle
