#pragma once

#include "core/world/document.h"

class QWidget;

namespace wj {

/// Among the user's documents.
QString unusedFolderFor(const QString &title);
/// Asks for a game and a folder, and writes the world there. It first offers the game whose worlds begin
/// with `firstFile`. Returns the folder, or nothing if the user cancelled.
std::optional<QString> createWorldAfterAsking(QWidget *parent, Document::Role firstFile);

} // namespace wj
