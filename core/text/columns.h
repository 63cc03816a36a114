#pragma once

#include <QStringList>

/// Text as it lies on a terminal's screen.
namespace wj {

/// Two for most East Asian letters and emoji, and none for a combining accent.
int screenColumns(char32_t point);
int screenColumns(QStringView text);

/// Whether two texts meet in a script that puts no spaces between words, such as Chinese or Thai.
bool meetUnspaced(QStringView before, QStringView after);
/// Whether a line may also end there. None starts with a comma or an accent, or ends with an opening bracket.
bool mayBreakUnspaced(QStringView before, QStringView after);

/// Writers wrap anywhere from 65 columns up, so a line is full if the next word would take it past this.
constexpr int fullLineColumns = 64;
/// Joins the lines of prose that was wrapped elsewhere: they are full, and break in the middle of sentences.
/// Some verse looks the same, so this is for text as it arrives, and never for what the user has seen.
QString joinWrapped(const QString &text);

} // namespace wj
