#pragma once

#include <QString>

/// Changes to one item of a field's value that leave the other items as they were spelt.
namespace wj::values {

/// Sets a pair where it stands, or adds it ahead of any `@REF`, where the game lets it win.
/// An empty value leaves the bare key.
QString withPair(const QString &list, const QString &key, const QString &value, const QString &arrow);
QString withoutPair(const QString &list, const QString &key);

QString withWord(const QString &list, const QString &word);
/// Replaces a word, given as a view into `list`. Replacing it with nothing also removes one gap.
QString replacingWord(const QString &list, QStringView word, const QString &replacement);

/// A list of pairs with only the first of each key, which is the one that counts.
QString withoutOverridden(const QString &list);

} // namespace wj::values
