#pragma once

#include "core/check/problem.h"
#include "core/world/document.h"

#include <QIcon>

namespace wj {

/// One of our own icons, or else Breeze's action of that name, drawn in the colour of text.
QIcon icon(const char *name);
/// In the kind's own colour.
QIcon icon(RecordKind kind);
/// In the base colour, to stand on that of a mobile, an item, a shop or a trigger.
QIcon solidIcon(RecordKind kind);
QIcon icon(Severity severity);
QIcon icon(Document::Role role);

} // namespace wj
