#pragma once

#include "core/world/document.h"

class QWidget;

namespace wj {

/// Asks for a game and a folder, and writes the world there. It first offers the game whose worlds begin
/// with `firstFile`. Returns the folder, or nothing if the user cancelled.
std::optional<QString> createWorldAfterAsking(QWidget *parent, Document::Role firstFile);

} // namespace wj
