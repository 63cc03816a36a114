#pragma once

#include "core/world/message.h"

namespace wj::circle {

/// The game prints a description's lines as they are, so they are wrapped in the file.
constexpr int proseColumns = 79;
constexpr QLatin1StringView paragraphIndent("   ");

QString withoutFinalBreaks(QString text);
/// Joins the lines that were only wrapped, and leaves out the final line breaks. Short lines, as in a sign or
/// a picture, stay lines.
QString unwrapped(const QString &written);
/// Wraps `text`, which is as unwrapped() gives it. The lines of `written` that it still starts or ends a
/// paragraph with stay as they are. Its line breaks are kept, and unwrapped() will give them back.
QString rewrapped(const QString &written, const QString &text);

/// Text with the game's `@` codes turned into colours. It starts in `colour`, to which `@n` goes back.
Message coloured(const QString &text, Phrase::Colour colour = Phrase::Plain);
QString withoutColour(const QString &text);

} // namespace wj::circle
