#include "app/widgets/exact_text_edit.h"

#include <QMimeData>

namespace wj {

QString ExactTextEdit::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QMimeData *ExactTextEdit::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    return data;
}

} // namespace wj
