#pragma once

#include "core/wolfmud/zone/zone.h"

/// Changes to the text of one field that names other records.
namespace wj::wolfmud {

using WordTest = std::function<bool(QStringView)>;

/// Writes out what a value inherits from the prototypes that `isWrittenOut` picks by their Ref.
QString withInherited(const Zone &zone, const QString &written, const QString &field,
                      const WordTest &isWrittenOut);
QString withoutWords(QString list, const WordTest &matches);
/// In upper case, and without the `!` of a thing that is out of play.
QString refIn(QStringView word);
/// Keeps the spelling of a direction that is there, and puts a new one in clockwise order.
QString withExit(const QString &list, Direction direction, const QString &target, const QString &arrow);

} // namespace wj::wolfmud
