#pragma once

#include "core/changes/clash.h"
#include "core/table/rows.h"
#include "core/table/sheet.h"

#include <functional>

/// A table's way out to a spreadsheet, and back.
namespace wj::table {

/// Returning false cancels, and the result is then incomplete.
using Reporter = std::function<bool(int done, int total)>;

/// Each row has its file, its name, the fields, and then its memory.
QString csvOf(const World &world, const Rows &rows, const QStringList &fields, const Reporter &report = {});
/// Writes it as spreadsheets like it, and never over one of the world's files.
Result<void> writeSheet(const World &world, const QString &path, const QString &csv);

/// A cell that was edited in the sheet.
struct CellChange
{
    NewText cell; ///< as it is to be: with the changes of both sides, or as the sheet has it if they clash
    /// As exported, in the world, and in the sheet. A row with no memory counts as exported just now.
    Versions<QString> texts;
    int row = 0;
    int line = 0;
    bool clashes = false;
};
using CellChanges = QList<CellChange>;

struct Import
{
    int rows = 0;             ///< that name a record
    CellChanges changes;      ///< those that can be made, or that clash
    Edit edit;                ///< makes those that do not clash
    QList<SheetFault> faults; ///< what cannot be taken in, in the sheet's order
    QList<SheetFault> notes;  ///< what was passed over with nothing lost
};
/// Takes the rows that are for the records of these files, or that were when they were exported.
Import importSheet(const World &world, const QList<DocumentId> &files, const QByteArray &bytes,
                   const Reporter &report = {}, std::optional<changes::Side> preferred = {});

/// Works out what an import's cells come to, and its edit. Those that cannot be set become faults.
void mergeCells(const World &world, Import &import, std::optional<changes::Side> preferred);
/// Makes those that do not clash.
Result<Edit> editFor(const World &world, const CellChanges &changes);
/// The world with these cells as they were exported, as they are, and as the sheet has them.
Result<Versions<World>> versionsFor(const World &world, const CellChanges &changes);

} // namespace wj::table
