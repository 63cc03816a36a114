#pragma once

#include "app/workspace/actions.h"
#include "core/table/rows.h"

class QWidget;

namespace wj {

/// Each asks for a file, starting from `path`, and gives back the one chosen. Empty if none was.
QString exportSheetAfterAsking(Workspace &workspace, QWidget *parent, const QString &path,
                               const table::Rows &rows, const QStringList &fields);
/// Shows what would change, and what cannot, before it changes anything.
QString importSheetAfterAsking(const Context &context, QWidget *parent, const QString &path);

} // namespace wj
