#include "app/widgets/transcript.h"

#include "app/widgets/theme.h"

#include <QScrollBar>

namespace wj {
namespace {
constexpr int linesKept = 2000;
}

Transcript::Transcript(const Preferences &preferences, const QString &name) : m_preferences(preferences)
{
    setAccessibleName(name);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setMaximumBlockCount(linesKept);
    connect(&preferences, &Preferences::changed, this, &Transcript::fitFont);
    fitFont();
    followPalette(this, [this] { setMessage(Message(m_shown)); });
}

void Transcript::setMessage(const Message &message)
{
    const int scroll = verticalScrollBar()->value();
    m_shown = message;
    clear();
    write(m_shown);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scroll);
}

void Transcript::append(const Message &message)
{
    m_shown += message;
    m_shown.remove(0, std::max<qsizetype>(m_shown.size() - linesKept, 0));
    write(message);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void Transcript::write(const Message &message)
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (const Phrase &phrase : message) {
        QTextCharFormat format;
        format.setForeground(colourOf(phrase.colour, palette()));
        cursor.insertText(printable(phrase.text), format);
    }
    cursor.endEditBlock();
}

void Transcript::fitFont()
{
    constexpr double smallest = 7;
    QFont fitted = m_preferences.fixedFont();
    const double room =
        width() - verticalScrollBar()->sizeHint().width() - 2 * (frameWidth() + document()->documentMargin());
    while (fitted.pointSizeF() > smallest
           && QFontMetricsF(fitted).horizontalAdvance(u'm') * playerColumns > room)
        fitted.setPointSizeF(fitted.pointSizeF() - 0.5);
    setFont(fitted);
}

void Transcript::resizeEvent(QResizeEvent *event)
{
    fitFont();
    QPlainTextEdit::resizeEvent(event);
}

} // namespace wj
