#pragma once

#include "core/table/rows.h"

class QWidget;

namespace wj {

/// Asks which fields of these records to show. Those chosen before keep their order. Nothing if cancelled.
std::optional<QStringList> chooseColumns(QWidget *parent, const World &world, const table::Rows &rows,
                                         const QStringList &chosen, const QStringList &usual);

} // namespace wj
