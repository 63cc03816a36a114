#include "app/widgets/exact_text_edit.h"

#include "app/widgets/controls.h"
#include "app/widgets/preferences.h"
#include "core/proof/words.h"
#include "core/text/columns.h"

#include <QCoreApplication>
#include <QMimeData>
#include <QResizeEvent>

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

void ExactTextEdit::setHoldsProse(bool holdsProse)
{
    m_holdsProse = holdsProse;
    connect(document(), &QTextDocument::contentsChanged, this, &ExactTextEdit::chooseFont);
    filterEvents(viewport(), [this](const QEvent *event) {
        if (event->type() == QEvent::Resize)
            chooseFont();
        return false;
    });
}

void ExactTextEdit::chooseFont()
{
    constexpr double smallest = 6;
    const bool isDrawing = m_holdsProse && proof::isLaidOut(text());
    QFont wanted = isDrawing ? Preferences().fixedFont() : QFont();
    // A drawing that wraps is lost, so it shrinks to fit. A line wider than a game's screen is prose.
    int columns = 0;
    for (const QString &line : isDrawing ? text().split(u'\n') : QStringList())
        columns = std::max(columns, screenColumns(line) > 80 ? 0 : screenColumns(line));
    while (wanted.pointSizeF() > smallest && isDrawing
           && QFontMetricsF(wanted).horizontalAdvance(u'm') * (columns + 1)
                  > width() - 3 * document()->documentMargin())
        wanted.setPointSizeF(wanted.pointSizeF() - 0.5);
    if (const double size = isDrawing ? wanted.pointSizeF() : 0; std::exchange(m_drawingSize, size) == size)
        return;
    setFont(wanted);
    // For a box that grows with its text.
    QResizeEvent again(viewport()->size(), viewport()->size());
    QCoreApplication::sendEvent(viewport(), &again);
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
