#pragma once

#include "core/text/result.h"

#include <QStringList>

/// The text that spreadsheets open and save.
namespace wj::table {

/// Whether a spreadsheet could have made this cell from that text by merely opening and saving it.
bool isSameOnceSaved(const QString &text, const QString &cell);

struct SheetRow
{
    int number = 0; ///< as a spreadsheet counts them
    int line = 0;   ///< of the file, on which it starts
    QStringList cells;
};

struct SheetFault
{
    int row = 0;
    int line = 0;
    QString message;
};

struct Sheet
{
    SheetRow header;
    QList<SheetRow> rows; ///< without the empty ones
};

/// The header is the first row that has a cell `heading`, and shows whether commas, semicolons, tabs or bars
/// part the cells. Cells are still guarded. `noHeader` is the message for a sheet that Worldjar did not
/// export.
std::expected<Sheet, SheetFault> readSheet(const QByteArray &bytes, QStringView heading,
                                           const QString &noHeader = {});

/// Cells as spreadsheets put them on the clipboard, and take them from it.
QString clipboardText(const QList<QStringList> &rows);
QList<QStringList> cellsOnClipboard(const QString &text);

} // namespace wj::table
