#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// Reads `2d6-1`, `2D6`, `d8`, a plain number, or the three numbers of the dump.
std::optional<DiceParts> diceFrom(const QString &text);
/// As the server needs them: `2d6+-1`.
QByteArray diceBytes(DiceParts dice);
/// The words of a list, which may be written as JSON.
QStringList itemsOf(const QString &text);

QString outOfRange(const Column &column, const QString &value);
QString beyondSource(const Column &column, const QString &value);
QString unsoundMessage();
/// How tbaMUD crashes if this text of such a record is empty. Nothing if it does not.
QString crashIfEmpty(const Column &column, Kind kind);

/// The bytes that give a column this value, in the style of the file. `cell` is null if it is left out so
/// far. It refuses what the server would wrap, clamp or misread.
///
/// Prose that ends in a line break is taken line for line. Any other is wrapped.
Result<QByteArray> encodeValue(const World &world, DocumentId file, const Column &column, const Cell *cell,
                               const QString &text);

/// What each number of a choice, or each bit of flags, is called, with the user's own names.
QStringList numberNames(const World &world, const Column &column, QByteArrayView written);
/// Whether it is the flag that the server sets on every mobile, which edits keep as written.
bool isSetByServer(const World &world, const Column &column, int bit);
/// The name of each flag that is set.
QStringList namesOfSetFlags(const World &world, const Values &values, const Column &column);

} // namespace wj::circle
