#pragma once

#include "app/proof/sheet.h"
#include "core/proof/note.h"

#include <QTextEdit>

/// What is drawn on a sheet and beside it, but is no part of its text.
namespace wj {

struct Mark
{
    proof::Note note;
    QTextCursor range;
};
/// The notes whose words are on the sheet as it now stands.
QList<Mark> marksOn(const Sheet &sheet, const QList<proof::Note> &notes);
QList<QTextEdit::ExtraSelection> underlinesOf(const QList<Mark> &marks, const QPalette &palette);
QList<QTextEdit::ExtraSelection> highlightsOf(const QList<Mark> &marks, const QPalette &palette);

/// The room that the margin needs, left of the text.
int marginWidthFor(const QFont &font);
/// Each record's key and word count, the other passages' names, and a bar beside those with a note on all of
/// them.
void paintMargin(QTextEdit &edit, const Sheet &sheet, const QList<Mark> &marks, const World &world,
                 const proof::Manuscript &manuscript);

struct ExitLink
{
    QRect box;
    RecordId target = RecordId::None;
};
/// Lists each room's exits to the right of its text, and says where it put them.
QList<ExitLink> paintExits(QTextEdit &edit, const Sheet &sheet, const World &world);

} // namespace wj
