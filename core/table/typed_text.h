#pragma once

#include "core/world/game.h"

/// What a file cannot hold never costs the writer the rest of what they typed.
namespace wj::table {

/// A refused text without just the signs that are to blame, and with line breaks that its field can hold.
/// `note` then tells the writer. It comes back unchanged where the field is not free text, as the `15` of a
/// refused `1.5` was never meant. `refusalOf` is empty for a text that the field takes.
QString fitted(const QString &text, const std::function<QString(const QString &)> &refusalOf, QString &note);
/// As a form sets it, fitted if need be.
Result<Edit> setTyped(const World &world, RecordAddress record, const QString &field, const QString &text,
                      QString &note);
/// Cells that were all given one text, which is fitted if need be, or one sum.
Result<Edit> setTyped(const World &world, QList<NewText> cells, QString &note);

} // namespace wj::table
