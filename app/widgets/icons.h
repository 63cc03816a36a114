#pragma once

#include "core/check/problem.h"
#include "core/world/document.h"

#include <QIcon>

namespace wj {

/// One of our own icons, or else Breeze's action of that name, drawn in the colour of text.
QIcon icon(const char *name);
QIcon icon(RecordKind kind);
QIcon icon(Severity severity);
QIcon icon(Document::Role role);

} // namespace wj
