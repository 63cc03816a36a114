#pragma once

#include "core/edits/cell_rows.h"

namespace wj::rows {

struct Import
{
    Edit edit;
    QStringList notes; ///< the first says how many rows came
};

/// Takes one map's rows from a CSV export of the game's Cell table, called `name`. They become what later
/// changes count from, and changes that the database lacks as yet are kept. The world must be prepare()d.
Result<Import> importSheet(const World &world, DocumentId map, const QString &name, const QByteArray &csv);

} // namespace wj::rows
