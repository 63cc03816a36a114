#pragma once

#include "core/wolfmud/zone/fields.h"
#include "core/world/game.h"

namespace wj::wolfmud {

/// What the name of a table's column stands for.
struct CellName
{
    const FieldInfo *info = nullptr; ///< null for a field that the game ignores
    const SubKey *key = nullptr;     ///< null for a whole field
};
CellName cellNamed(const Document &document, QStringView name);
/// The name under which a record has this field: the column Aliases also stands for an Alias.
QString spellingIn(const Record &record, const FieldInfo *info, const QString &field);

/// An empty cell removes its field, unless merely having that field makes the record what it is.
Result<Edit> setCellTexts(const World &world, QList<NewText> cells);

} // namespace wj::wolfmud
