#pragma once

#include "core/table/rows.h"
#include "core/table/sheet.h"

#include <functional>

/// A table's way out to a spreadsheet, and back.
namespace wj::table {

/// Returning false cancels, and the result is then incomplete.
using Reporter = std::function<bool(int done, int total)>;

/// Each row has its file, its name and then the fields.
QString csvOf(const World &world, const Rows &rows, const QStringList &fields, const Reporter &report = {});

struct CellChange
{
    NewText cell;
    QString before;
    int row = 0;
    int line = 0;
};

struct Import
{
    int rows = 0;              ///< that name a record
    QList<CellChange> changes; ///< those that can be made
    Edit edit;                 ///< makes them
    QList<SheetFault> faults;  ///< what cannot be taken in, in the sheet's order
    QList<SheetFault> notes;   ///< what was passed over with nothing lost
};
/// Finds the cells of a sheet that differ from the records of these files.
Import importSheet(const World &world, const QList<DocumentId> &files, const QByteArray &bytes,
                   const Reporter &report = {});

} // namespace wj::table
