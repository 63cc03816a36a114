#include "app/widgets/exact_text_edit.h"

#include "core/text/columns.h"

#include <QMimeData>

namespace wj {
namespace {

constexpr QLatin1StringView ownTextFormat("application/x-worldjar-text");

} // namespace

QMimeData *copyOf(const QTextCursor &selection)
{
    auto *data = new QMimeData;
    data->setText(selection.selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    data->setData(ownTextFormat, "1");
    return data;
}

QString pastedProse(const QMimeData &data)
{
    return data.hasFormat(ownTextFormat) ? data.text() : joinWrapped(data.text());
}

QString ExactTextEdit::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void ExactTextEdit::insertFromMimeData(const QMimeData *source)
{
    insertPlainText(m_holdsProse ? pastedProse(*source) : source->text());
}

QMimeData *ExactTextEdit::createMimeDataFromSelection() const
{
    return copyOf(textCursor());
}

} // namespace wj
